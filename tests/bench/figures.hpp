#pragma once

#include "platform/exit_code.hpp"
#include "platform/process_state.hpp"

#include <iostream>
#include <string_view>

namespace redoubt {

/// One line for tests/bench/run to read.
inline void printFigure(std::string_view label, double value, std::string_view unit) {
    std::cout << label << '\t' << value << '\t' << unit << '\n';
}

/// The processor time that `work` takes, which other programs disturb less than the wall's.
Duration cpuTimeOf(const auto& work) {
    const Duration before = threadCpuTime();
    work();
    return threadCpuTime() - before;
}

/// Gives main() its exit code.
int runBenchmark(const auto& benchmark) {
    try {
        benchmark();
        return exitSuccess;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return exitFailure;
    }
}

} // namespace redoubt
