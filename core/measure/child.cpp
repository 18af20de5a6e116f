#include "core/measure/child.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <vector>

namespace jobfit::measure {
namespace {

std::vector<char*> argumentsOf(QByteArrayList& command) {
    std::vector<char*> arguments;
    for (QByteArray& word : command)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    return arguments;
}

} // namespace

std::optional<pid_t> startChild(QByteArrayList command, const sigset_t& blocked, std::optional<int> output) {
    const std::vector<char*> arguments = argumentsOf(command);
    const pid_t pid = fork();
    if (pid != 0)
        return pid > 0 ? std::optional(pid) : std::nullopt;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (output) {
        setpgid(0, 0);
        const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
        dup2(nothing, STDIN_FILENO);
        dup2(*output, STDOUT_FILENO);
        dup2(nothing, STDERR_FILENO);
    }
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
    execvp(arguments.front(), arguments.data());
    if (!output)
        perror(arguments.front());
    _exit(cannotRunStatus);
}

void becomeProgram(QByteArrayList command) {
    const std::vector<char*> arguments = argumentsOf(command);
    execvp(arguments.front(), arguments.data());
}

} // namespace jobfit::measure
