#pragma once

#include <functional>
#include <latch>
#include <thread>
#include <vector>

namespace Facet::Testing {

inline constexpr int ThreadCount = 3;

/// Runs `work` on several threads that start at once, each with its number, and waits for them.
inline void RunTogether(const std::function<void(int)>& work) {
    std::latch start(ThreadCount);
    std::vector<std::jthread> threads;
    threads.reserve(ThreadCount);
    for (int thread = 0; thread < ThreadCount; ++thread)
        threads.emplace_back([&, thread] {
            start.arrive_and_wait();
            work(thread);
        });
}

} // namespace Facet::Testing
