#pragma once

// Prefixed, because many shaders have a PI of their own.
const float FACET_PI = 3.14159265358979;
const float FACET_TAU = 6.28318530717959;
