layout(local_size_x = 1) in;
struct Cell { uint count[2000000000]; };
buffer Cells { Cell cells[]; };
void main() { cells[1].count[0] = 1; }
