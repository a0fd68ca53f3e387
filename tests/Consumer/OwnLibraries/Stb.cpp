// The game's stb_image reads BMP alone, so Facet could not load a PNG through it.
#define STBI_ONLY_BMP
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>
