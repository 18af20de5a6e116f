#include "core/slurm/client.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/measure/surroundings.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <pwd.h>
#include <unistd.h>

#include <atomic>

namespace jobfit::slurm {
namespace {

std::atomic<bool> isClosing = false;

/// Slurm gives up on a silent controller after 10 s by itself, unless the site has raised that.
Duration patience() {
    const int seconds = qEnvironmentVariableIntValue("JOBFIT_SLURM_TIMEOUT");
    return second * (seconds > 0 ? seconds : 20);
}

QProcessEnvironment environmentFor(const QString& program) {
    static const QRegularExpression setting("^(SBATCH|SACCT|SACCTMGR|SQUEUE|SINFO|SCONTROL|SRUN|SLURM)_");
    static const QRegularExpression connection("^SLURM_(CONF|JWT|SACK_|ROOT|HOME|DIR)");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys()) {
        if (name.contains(setting) && !name.contains(connection))
            environment.remove(name);
    }
    // A job inherits sbatch's environment, and keeps the user's language.
    if (program != u"sbatch")
        environment.insert("LC_ALL", "C");
    return environment;
}

bool mentions(const QString& errors, std::initializer_list<QStringView> phrases) {
    return std::ranges::any_of(phrases,
                               [&](QStringView phrase) { return errors.contains(phrase, Qt::CaseInsensitive); });
}

Reply failed(const QString& errors) {
    if (mentions(errors, {u"Socket timed out", u"Zero Bytes were", u"receive failure", u"send failure",
                          u"Unexpected message", u"Connection reset"}))
        return {Reply::Unanswered, {}, Tr::tr("Slurm did not answer. It may be busy or down.")};
    if (mentions(errors, {u"accounting storage is disabled", u"accounting_storage plugin", u"supported accounting"}))
        return {Reply::Unheard, {}, Tr::tr("This cluster keeps no accounting of its jobs.")};
    if (mentions(errors, {u"persistent connection", u"talking to the database", u"PersistInit"}))
        return {Reply::Unheard, {}, Tr::tr("Slurm's accounting cannot be reached. It may be down.")};
    if (mentions(errors, {u"Unable to contact", u"Connection refused", u"Munge", u"authentication",
                          u"configuration source", u"backup in standby"}))
        return {Reply::Unheard, {}, Tr::tr("Slurm cannot be reached from here. It may be down.")};
    return {Reply::Refused, {}, errors};
}

} // namespace

Reply run(const Call& call) {
    const QString program = QStandardPaths::findExecutable(call.program);
    if (program.isEmpty())
        return {Reply::Unheard, {}, Tr::tr("Slurm's command %1 is not on this computer's path.").arg(call.program)};
    // With no configuration, a client searches the network for one. That is right only on a cluster, which runs MUNGE.
    if (!measure::hasSlurm(call.program) && !QFileInfo::exists("/run/munge/munge.socket.2"))
        return {Reply::Unheard, {}, Tr::tr("This computer has no Slurm configuration. Run jobfit on a login node.")};
    QProcess process;
    process.setProcessEnvironment(environmentFor(call.program));
    process.setWorkingDirectory(call.folder);
    process.start(program, call.arguments);
    if (!process.waitForStarted())
        return {Reply::Unheard, {}, Tr::tr("%1 cannot be started: %2.").arg(call.program, process.errorString())};
    process.write(call.input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(patience().count());
    constexpr int glanceMs = 100;
    constexpr qint64 mostOutput = (mebibyte * 256).count();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(glanceMs)) {
        if (deadline.hasExpired() || (isClosing && !call.mustFinish) || process.bytesAvailable() > mostOutput) {
            process.kill();
            process.waitForFinished();
            return {Reply::Unanswered,
                    {},
                    Tr::tr("Slurm did not answer within %1. It may be busy or down.").arg(displayText(patience()))};
        }
    }
    const QString errors = QString::fromUtf8(process.readAllStandardError());
    if (process.exitStatus() != QProcess::NormalExit)
        return {Reply::Unanswered, {}, Tr::tr("%1 was killed before it had answered.").arg(call.program)};
    if (process.exitCode() != 0)
        return failed(errors.isEmpty() ? QString::fromUtf8(process.readAllStandardOutput()) : errors);
    return {Reply::Answered, QString::fromUtf8(process.readAllStandardOutput()), errors};
}

Result<QString> ask(const QString& program, const QStringList& arguments) {
    const Reply reply = run({program, arguments});
    if (reply.kind == Reply::Answered)
        return reply.output;
    if (reply.kind != Reply::Refused)
        return failure(reply.errors);
    return failure((mentions(reply.errors, {u"denied"}) ? Tr::tr("This cluster does not let you see that. %1 says: %2")
                                                        : Tr::tr("%1 says: %2"))
                       .arg(program, complaintIn(reply.errors)));
}

QString complaintIn(const QString& errors) {
    static const QRegularExpression prefix(
        R"(^(\w+: )?(error: |fatal: )?(Batch job submission failed: |allocation failure: )?)");
    QStringList lines = errors.left(2000).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines)
        line = line.remove(prefix).simplified();
    lines.removeAll(QString());
    return lines.mid(0, 4).join("; ");
}

void abandonCalls() {
    isClosing = true;
}

QString userName() {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? QString::fromUtf8(found->pw_name) : QString::number(getuid());
}

} // namespace jobfit::slurm
