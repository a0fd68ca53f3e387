#include "Platform/System/LargeStack.h"

#include "Core/Format.h"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace Facet {
namespace {

using Work = std::function<void()>;

#ifdef _WIN32

unsigned __stdcall Enter(void* work) {
    (*static_cast<Work*>(work))();
    return 0;
}

/// Returns an errno value.
int RunThread(std::size_t stackSize, Work& work) {
    const std::uintptr_t thread = _beginthreadex(nullptr, static_cast<unsigned>(stackSize), Enter, &work,
                                                 STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread == 0)
        return errno;
    WaitForSingleObject(reinterpret_cast<HANDLE>(thread), INFINITE);
    CloseHandle(reinterpret_cast<HANDLE>(thread));
    return 0;
}

#else

void* Enter(void* work) {
    (*static_cast<Work*>(work))();
    return nullptr;
}

/// Returns an errno value.
int RunThread(std::size_t stackSize, Work& work) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_t thread{};
    int error = pthread_attr_setstacksize(&attributes, stackSize);
    if (error == 0)
        error = pthread_create(&thread, &attributes, Enter, &work);
    pthread_attr_destroy(&attributes);
    return error == 0 ? pthread_join(thread, nullptr) : error;
}

#endif

} // namespace

Result<> RunWithLargeStack(std::size_t stackSize, std::function<void()> work) {
    if (const int error = RunThread(stackSize, work); error != 0)
        return MakeError("Cannot start a thread: {}", std::generic_category().message(error));
    return {};
}

} // namespace Facet
