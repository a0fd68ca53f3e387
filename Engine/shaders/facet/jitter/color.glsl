// The fragment program behind Max's one that shows the vertex colour.

void main() { gl_FragColor = gl_Color; }
