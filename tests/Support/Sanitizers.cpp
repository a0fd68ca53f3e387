// What a program that loads graphics drivers needs in order to run under AddressSanitizer.
#ifdef __SANITIZE_ADDRESS__

/// An unloaded driver takes the pointers to its caches with it, which would then be reported as leaks.
extern "C" int dlclose(void*) {
    return 0;
}

extern "C" const char* __lsan_default_suppressions() {
    return "leak:libVkLayer_khronos_validation.so\n";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

#endif
