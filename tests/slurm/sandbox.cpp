#include "tests/slurm/sandbox.h"

namespace jobfit::testing {

Sandbox::Sandbox(const QString& topology) {
    for (const QString& name : m_environment.keys()) {
        if (name.startsWith("SLURM_") || name.startsWith("SBATCH_") || name.startsWith("SQUEUE_"))
            m_environment.remove(name);
    }
    m_environment.insert("SLURM_CONF", m_folder.filePath("etc/slurm.conf"));
    m_environment.insert("SANDBOX_NODE", "CPUs=16 RealMemory=16000 TmpDisk=10240 Gres=gpu:V100:2");
    m_environment.insert("TMPDIR", m_folder.filePath("tmp"));
    QStringList arguments{"start", m_folder.path()};
    if (!topology.isEmpty())
        arguments << testPath("slurm/" + topology);
    if (const Finished started = client(testPath("slurm/slurm-sandbox"), arguments); started.status != 0)
        m_problem = "the sandbox did not start: " + started.errors;
}

Sandbox::~Sandbox() {
    static_cast<void>(client(testPath("slurm/slurm-sandbox"), {"stop", m_folder.path()}));
}

Finished Sandbox::client(const QString& program, const QStringList& arguments, const QString& input,
                         const QString& folder) const {
    return run(program, arguments, {folder.isEmpty() ? "/tmp" : folder, input, m_environment});
}

QString Sandbox::field(const QString& jobId, const QString& format) const {
    const QString line = client("squeue", {"-h", "-t", "all", "-j", jobId, "-o", format}).output;
    return line.endsWith('\n') ? line.chopped(1) : line;
}

} // namespace jobfit::testing
