// What a program that loads graphics drivers needs in order to run under the sanitizers.
#ifdef __SANITIZE_ADDRESS__

/// An unloaded driver takes the pointers to its caches with it, which would then be reported as leaks.
extern "C" int dlclose(void*) {
    return 0;
}

#endif

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers look for these names.

/// The sanitizers of GCC 12 and 13 guess the extent of a driver's thread-local block from its address, and the leak
/// check crashes when the guess is wrong. The blocks stay reachable without the guess.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}

/// assimp 5.2 leaks what it has parsed of an FBX file when it meets a syntax error.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libVkLayer_khronos_validation.so\nleak:libassimp.so\n";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// SPIRV-Cross makes its tables of keywords on first use. It is not instrumented, so their guards are not seen.
extern "C" const char* __tsan_default_suppressions() {
    return "race:Facet::Glsl::MakeTargets\n";
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
