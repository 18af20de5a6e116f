#include "core/measure/gpu_watch.h"

#include "core/measure/child.h"

#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

namespace jobfit::measure {

void GpuWatch::Loop::start(const QByteArrayList& command) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    sigset_t blocked;
    sigemptyset(&blocked);
    pid = startChild(command, blocked, ends[1]);
    close(ends[1]);
    output = ends[0];
    fcntl(output, F_SETFL, O_NONBLOCK);
}

QStringList GpuWatch::Loop::newLines() {
    std::array<char, 4096> buffer{};
    for (ssize_t length = 0; output >= 0 && (length = ::read(output, buffer.data(), buffer.size())) > 0;)
        pending.append(buffer.data(), length);
    const qsizetype end = pending.lastIndexOf('\n') + 1;
    const QString text = QString::fromUtf8(pending.left(end));
    pending.remove(0, end);
    return text.split('\n', Qt::SkipEmptyParts);
}

GpuWatch::GpuWatch() {
    if (QStandardPaths::findExecutable("nvidia-smi").isEmpty())
        return;
    m_loops[0].start(GpuReadings::cardsCommand());
    m_loops[1].start(GpuReadings::processesCommand());
}

GpuWatch::~GpuWatch() {
    for (const Loop& loop : m_loops) {
        if (loop.pid)
            kill(-*loop.pid, SIGKILL);
        if (loop.output >= 0)
            close(loop.output);
    }
}

QList<pid_t> GpuWatch::helpers() const {
    QList<pid_t> pids;
    for (const Loop& loop : m_loops) {
        if (loop.pid)
            pids << *loop.pid;
    }
    return pids;
}

bool GpuWatch::noteEnded(pid_t pid) {
    auto* const loop = std::ranges::find_if(m_loops, [pid](const Loop& one) { return one.pid == pid; });
    if (loop != m_loops.end())
        loop->pid.reset();
    return loop != m_loops.end();
}

QMap<int, record::GpuSample> GpuWatch::read(const QList<pid_t>& pids, Duration elapsed) {
    for (const QString& line : m_loops[0].newLines())
        m_readings.takeCard(line);
    for (const QString& line : m_loops[1].newLines())
        m_readings.takeProcess(line, elapsed);
    return m_readings.usedBy(pids, elapsed);
}

} // namespace jobfit::measure
