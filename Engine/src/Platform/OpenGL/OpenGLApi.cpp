#define GLAD_GL_IMPLEMENTATION
#include "Platform/OpenGL/OpenGLApi.h"
