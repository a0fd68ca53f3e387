shader_type particles;
render_mode keep_data;
uniform vec3 pull = vec3(0, -1, 0);
void start() { TRANSFORM = EMISSION_TRANSFORM; USERDATA1.x = float(NUMBER); }
void process() { VELOCITY += pull * DELTA; ACTIVE = USERDATA1.x < 100.0; }
