uniform float u_Phase;

void ShapeVertex(inout Vertex vertex) {
    float hanging = 1.0 - vertex.TexCoord.y;
    float angle = 6.0 * hanging + 2.0 * vertex.TexCoord.x + vertex.Origin.x - u_Phase;
    vertex.Position += 0.25 * hanging * sin(angle) * vertex.Normal;
    vertex.Normal.y += 0.7 * hanging * cos(angle);
}
