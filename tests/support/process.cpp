#include "tests/support/process.hpp"

#include "platform/account.hpp"
#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>
#include <thread>

namespace redoubt {
namespace {

using namespace std::chrono_literals;

Descriptor openCapture() {
    Descriptor file{memfd_create("capture", MFD_CLOEXEC)};
    fcntl(file.number(), F_SETFL, O_APPEND);
    return file;
}

std::string contentOf(const Descriptor& file) {
    return readFile(fmt::format("/proc/self/fd/{}", file.number()), std::size_t{1} << 30U);
}

Words environmentWith(const Variables& changes) {
    Environment environment = currentEnvironment();
    std::erase_if(environment, [](const auto& variable) {
        return variable.first.starts_with("REDOUBT_") || variable.first.starts_with("AGONES_");
    });
    for (const auto& [name, value] : changes) environment[name] = value;

    Words entries;
    for (const auto& [name, value] : environment) {
        if (!value.empty()) entries.push_back(fmt::format("{}={}", name, value));
    }
    return entries;
}

std::vector<char*> pointersTo(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

int spawn(Words words, Words environment, const Descriptor& output, const Descriptor& errors) {
    const std::vector<char*> arguments = pointersTo(words);
    const std::vector<char*> variables = pointersTo(environment);
    const int id = fork();
    if (id < 0) throw std::system_error{errno, std::generic_category(), "cannot start " + words.front()};
    if (id > 0) return id;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(output.number(), STDOUT_FILENO);
    dup2(errors.number(), STDERR_FILENO);
    execvpe(arguments.front(), arguments.data(), variables.data());
    _exit(127);
}

} // namespace

bool eventually(const std::function<bool()>& condition, Duration patience) {
    const Instant deadline = Clock::now() + patience;
    while (!condition()) {
        if (Clock::now() >= deadline) return false;
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

std::string programPath(std::string_view name) {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "bin" / name;
}

Process::Process(const Words& words, const Variables& variables)
    : output_(openCapture()), errors_(openCapture()),
      id_(spawn(words, environmentWith(variables), output_, errors_)) {}

Process::~Process() {
    signal(SIGTERM);
    signal(SIGCONT);
    if (eventually([this] { return !running(); }, 5s)) return;
    signal(SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    int status{};
    if (!exitCode_ && waitpid(id_, &status, WNOHANG) == id_) {
        exitCode_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !exitCode_;
}

void Process::signal(int number) {
    if (running()) kill(id_, number);
}

int Process::wait(Duration patience) {
    if (!eventually([this] { return !running(); }, patience)) {
        throw std::runtime_error{fmt::format("the program did not end\n{}{}", output(), errors())};
    }
    return *exitCode_;
}

std::string Process::output() const {
    return contentOf(output_);
}

std::string Process::errors() const {
    return contentOf(errors_);
}

std::string Process::awaitLine(std::string_view text) {
    std::string written;
    std::size_t end = std::string::npos;
    eventually([&] {
        const bool ended = !running();
        written = output();
        end = written.find('\n', written.find(text));
        return ended || end != std::string::npos;
    });
    if (end == std::string::npos) {
        throw std::runtime_error{fmt::format("no line holds \"{}\"\n{}{}", text, written, errors())};
    }
    written.resize(end);
    return written.substr(written.rfind('\n') + 1);
}

Finished runToEnd(const Words& words, const Variables& variables) {
    Process process{words, variables};
    return {process.wait(), process.output(), process.errors()};
}

} // namespace redoubt
