#include "tests/slurm/running.h"

namespace jobfit::testing {

Plan Running::planRunning(const QString& command, const QString& more, const QString& time) {
    Plan plan = planWith("1 0 100M 1M " + time, more);
    plan.job.command = command;
    plan.job.resultFolder = "out";
    return plan;
}

QString Running::submit(const Plan& plan) const {
    const Finished answer = m_slurm.client(
        "env", {"PATH=" + m_folder->filePath("bin:") + qEnvironmentVariable("PATH"), "sbatch", "--parsable"},
        scriptOn("sandbox-node", plan), m_folder->path());
    if (answer.status != 0)
        qWarning("%s", qPrintable(answer.errors));
    return answer.output.trimmed();
}

QString Running::exitCode(const QString& id) const {
    return m_slurm.client("scontrol", {"show", "job", id}).output.section("ExitCode=", 1).section(':', 0, 0);
}

void Running::warn(const QString& id) const {
    QCOMPARE(m_slurm.client("scancel", {"--batch", "--signal=USR1", id}).status, 0);
}

void Running::standIn(const QString& name, const QString& shell) const {
    const QString path = m_folder->filePath("bin/" + name);
    writeFile(path, ("#!/bin/bash\n" + shell + '\n').toUtf8());
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
}

} // namespace jobfit::testing
