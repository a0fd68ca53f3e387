#error particles shaders cannot run yet
