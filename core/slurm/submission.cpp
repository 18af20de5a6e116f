#include "core/slurm/submission.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/slurm/client.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace jobfit::slurm {
namespace {

Verdict verdictOf(const Reply& reply) {
    switch (reply.kind) {
    case Reply::Answered: return {Verdict::Accepted};
    case Reply::Refused: return {Verdict::Refused, explainRefusal(reply.errors)};
    default: return {Verdict::NotChecked, reply.errors};
    }
}

/// Rows of an id, a time of submission, and a command line that ends in the script.
QString jobAmong(const QString& rows, const QString& path, const QDateTime& since, const QStringList& knownIds) {
    for (const QString& row : rows.split('\n')) {
        QString id = row.section('|', 0, 0).section('_', 0, 0);
        if (row.endsWith(path) && QDateTime::fromString(row.section('|', 1, 1), Qt::ISODate) >= since &&
            !knownIds.contains(id))
            return id;
    }
    return {};
}

} // namespace

Verdict testScript(const QString& script, const QString& folder) {
    const Reply reply = run({"sbatch", {"--test-only"}, script.toUtf8(), folder});
    Verdict verdict = verdictOf(reply);
    static const QRegularExpression start(R"(to start at (\S+))");
    verdict.start = QDateTime::fromString(start.match(reply.errors).captured(1), Qt::ISODate);
    return verdict;
}

Verdict submitScript(const QString& path) {
    const QFileInfo file(path);
    const Reply reply = run({"sbatch", {"--parsable", file.absoluteFilePath()}, {}, file.absolutePath(), true});
    Verdict verdict = verdictOf(reply);
    // A site's wrapper may print more, or drop --parsable.
    static const QRegularExpression id(R"(^(?:Submitted batch job )?(\d+)(;\S+| on cluster \S+)?$)",
                                       QRegularExpression::MultilineOption);
    verdict.jobId = id.match(reply.output).captured(1);
    if (reply.kind == Reply::Unanswered || (reply.kind == Reply::Answered && verdict.jobId.isEmpty()))
        verdict.kind = Verdict::InDoubt;
    return verdict;
}

Result<QString> findSubmitted(const QString& path, const QDateTime& since, const QStringList& knownIds) {
    const QString file = QFileInfo(path).absoluteFilePath();
    // The controller's clock may be behind this one.
    const QDateTime earliest = since.addSecs(-60);
    const auto inQueue = [&] {
        return ask("squeue", {"--noheader", "--all", "--states=all", "--user=" + userName(), "--format=%F|%V|%o"})
            .transform([&](const QString& rows) { return jobAmong(rows, file, earliest, knownIds); });
    };
    return inQueue()
        .and_then([&](const QString& id) {
            if (!id.isEmpty())
                return Result<QString>(id);
            // A controller that has just woken may answer before it has read the submission.
            QThread::sleep(2);
            return inQueue();
        })
        .transform([&](const QString& id) {
            // The controller forgets a job some minutes after its end.
            const QStringList arguments{"-nPX", "--user=" + userName(), "--starttime=" + earliest.toString(Qt::ISODate),
                                        "--format=JobID,Submit,SubmitLine"};
            return id.isEmpty() ? jobAmong(ask("sacct", arguments).value_or(QString()), file, earliest, knownIds) : id;
        });
}

QString allocationSpent() {
    return Tr::tr("The account has too little of its allocation left. Ask for less, or use another account.");
}

QString explainRefusal(const QString& errors) {
    const QList<std::pair<const char*, QString>> meanings{
        {R"(Grp\w*Minutes|GrpBilling)", allocationSpent()},
        {"GRESMinutes",
         Tr::tr("Its GPUs times its time are more than one job may use. Ask for less time or fewer GPUs.")},
        {"CpuMinutes", Tr::tr("Its cores times its time are more than is allowed. Ask for less time or fewer cores.")},
        {"WallDuration|time limit is invalid",
         Tr::tr("It asks for more time than is allowed here. Shorten it, or run it in segments.")},
        {"Submit(Job)?(PerUser|PerAccount|s)?Limit", Tr::tr("With it, you would have more jobs queued than is allowed. "
                                                            "Wait for some to end, or make the array smaller.")},
        {"QOSMin", Tr::tr("It asks for less than this partition or QOS is meant for, such as no GPU. Use another.")},
        {"(QOS|Assoc)(Max|Grp)GRES", Tr::tr("It asks for more GPUs than you may have.")},
        {"(QOS|Assoc)(Max|Grp)Mem|Memory specification|memory limit",
         Tr::tr("It asks for more RAM than a job can have here.")},
        {"(QOS|Assoc)(Max|Grp)Cpu|More processors|CPU count",
         Tr::tr("It asks for more cores than a job can have here.")},
        {"(QOS|Assoc)(Max|Grp)Node|Node count", Tr::tr("The partition does not give a job that number of nodes.")},
        {"Invalid account|account.*not permitted",
         Tr::tr("The account is not one of yours, or may not use this partition.")},
        {"Invalid qos|qos.*not permitted", Tr::tr("The QOS is not one of yours, or this partition needs another.")},
        {"Invalid partition|No partition specified",
         Tr::tr("The script must name a partition that this cluster has. Names are case-sensitive.")},
        {"partition not available|not permitted to use this partition|permission denied",
         Tr::tr("The partition is closed, or not open to you.")},
        {"Invalid feature", Tr::tr("No node has a feature that --constraint names. Names are case-sensitive.")},
        {"generic resource|Trackable RESource",
         Tr::tr("This cluster has no such GPU type or resource, or the GPU options do not agree.")},
        {"Temporary disk", Tr::tr("No node has as much local disk as --tmp asks for.")},
        {"node configuration is not available",
         Tr::tr("No node of the partition has these cores, RAM, disk, GPUs and features together.")},
        {"node not available|nodes are busy",
         Tr::tr("The nodes that could run it are down or reserved. Try later, or choose another tier.")},
        {"job array specification", Tr::tr("The array is larger than is allowed here, or is miswritten.")},
        {"dependency", Tr::tr("It depends on a job that Slurm does not know.")},
        {"accounting/QOS policy", Tr::tr("It is over a limit of your account or QOS.")},
        {"unrecognized option|Invalid directive|invalid.*specification|line breaks|batch script",
         Tr::tr("sbatch cannot read the script's directives.")}};
    const auto meaning = std::ranges::find_if(meanings, [&](const auto& one) {
        return errors.contains(QRegularExpression(one.first, QRegularExpression::CaseInsensitiveOption));
    });
    const QString words = Tr::tr("%1 says: %2").arg("sbatch", complaintIn(errors));
    return meaning == meanings.end() ? words : meaning->second + ' ' + words;
}

QString startInWords(const QDateTime& start) {
    if (!start.isValid())
        return Tr::tr("unknown");
    const Duration wait = second * QDateTime::currentDateTime().secsTo(start);
    if (wait < minute)
        return Tr::tr("now");
    return Tr::tr("in %1").arg(wait < day * 2 ? displayText(wait.roundedUp(wait < hour * 3 ? minute : hour))
                                              : Tr::tr("%n day(s)", nullptr, static_cast<int>(wait.covering(day))));
}

} // namespace jobfit::slurm
