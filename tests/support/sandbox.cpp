#include "tests/support/sandbox.h"

#include <csignal>

namespace jobfit::testing {

Sandbox::Sandbox(const QString& topology, bool nodeHasGpus) {
    for (const QString& name : m_environment.keys()) {
        if (name.startsWith("SLURM_") || name.startsWith("SBATCH_") || name.startsWith("SQUEUE_") ||
            name.startsWith("SACCT_"))
            m_environment.remove(name);
    }
    m_environment.insert("SLURM_CONF", m_folder.filePath("etc/slurm.conf"));
    m_environment.insert("SANDBOX_NODE",
                         QString("CPUs=16 RealMemory=16000 TmpDisk=10240") + (nodeHasGpus ? " Gres=gpu:V100:2" : ""));
    m_environment.insert("TMPDIR", m_folder.filePath("tmp"));
    QStringList arguments{"start", m_folder.path()};
    if (!topology.isEmpty())
        arguments << testPath("slurm/" + topology);
    if (const Finished started = client(testPath("slurm/slurm-sandbox"), arguments); started.status != 0)
        m_problem = "the sandbox did not start: " + started.errors;
}

Sandbox::~Sandbox() {
    qunsetenv("SLURM_CONF");
    signal("slurmctld", SIGCONT);
    static_cast<void>(client(testPath("slurm/slurm-sandbox"), {"stop", m_folder.path()}));
}

Finished Sandbox::client(const QString& program, const QStringList& arguments, const QString& input,
                         const QString& folder) const {
    return run(program, arguments, {folder.isEmpty() ? "/tmp" : folder, input, m_environment});
}

void Sandbox::enter() const {
    qputenv("SLURM_CONF", m_environment.value("SLURM_CONF").toUtf8());
}

void Sandbox::signal(const QString& daemon, int number) const {
    if (const int pid = contentsOf(m_folder.filePath("pid/" + daemon)).section(' ', 0, 0).toInt(); pid > 0)
        kill(pid, number);
}

QString Sandbox::administer(const QStringList& lines) const {
    QString faults;
    for (const QString& line : lines) {
        if (const Finished done = client("sacctmgr", ("-i " + line).split(' ')); done.status != 0)
            faults += line + ": " + done.errors + done.output;
    }
    return faults;
}

QString Sandbox::field(const QString& jobId, const QString& format) const {
    const QString line = client("squeue", {"-h", "-t", "all", "-j", jobId, "-o", format}).output;
    return line.endsWith('\n') ? line.chopped(1) : line;
}

} // namespace jobfit::testing
