#include "core/measure/surroundings.h"

#include "core/base/text_file.h"
#include "core/cluster/slurm_description.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

namespace jobfit::measure {
namespace {

std::optional<int> countIn(const char* variable) {
    const int count = qEnvironmentVariableIntValue(variable);
    return count > 0 ? std::optional(count) : std::nullopt;
}

/// In the order in which Slurm's own commands look.
QString configurationFile() {
    for (const QString& path : {qEnvironmentVariable("SLURM_CONF"), QString("/etc/slurm/slurm.conf"),
                                QString("/run/slurm/conf/slurm.conf")}) {
        if (QFileInfo(path).isFile())
            return path;
    }
    return {};
}

} // namespace

record::Header describeSurroundings(bool isPerNode) {
    record::Header header;
    // Qt counts the cores that this process may run on.
    const int bound = QThread::idealThreadCount();
    const std::optional<int> given = countIn("SLURM_CPUS_ON_NODE");
    header.allocatedCores = isPerNode ? given : std::min(bound, given.value_or(bound));
    header.hasGpu = countIn("SLURM_GPUS_ON_NODE") || !qEnvironmentVariableIsEmpty("SLURM_JOB_GPUS");
    header.enforcesSummedRam = isInJob() && !configurationFile().isEmpty() &&
                               enforcesSummedRam(readTextFile(configurationFile(), mebibyte * 16).value_or(QString()));
    if (isPerNode) {
        header.nodes = countIn("SLURM_STEP_NUM_NODES");
        header.tasks = countIn("SLURM_STEP_NUM_TASKS");
        header.tasksHere = static_cast<int>(qgetenv("SLURM_GTIDS").count(',')) + 1;
    }
    return header;
}

bool isFirstTaskOnNode() {
    return !countIn("SLURM_LOCALID");
}

bool hasSlurm(const QString& client) {
    // A site's own build keeps its configuration elsewhere. A workstation's packaged client is no sign of a cluster.
    const QString program = QFileInfo(QStandardPaths::findExecutable(client)).canonicalFilePath();
    return !configurationFile().isEmpty() || !qEnvironmentVariableIsEmpty("SLURM_CONF_SERVER") ||
           !(program.isEmpty() || program.startsWith("/usr/bin/"));
}

bool isInJob() {
    return qEnvironmentVariableIsSet("SLURM_JOB_ID");
}

bool enforcesSummedRam(const QString& configuration) {
    const auto valueOf = [&](const QString& key) {
        const QRegularExpression line(R"(^\h*)" + key + R"(\h*=([^#\n]*))",
                                      QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
        return line.match(configuration).captured(1);
    };
    return jobfit::enforcesSummedRam(valueOf("JobAcctGatherType"), valueOf("JobAcctGatherParams"));
}

QString findCli() {
    const QString beside = QStandardPaths::findExecutable("jobfit-cli", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? QStandardPaths::findExecutable("jobfit-cli") : beside;
}

} // namespace jobfit::measure
