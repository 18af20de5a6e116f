#include "core/slurm/job_status.h"

#include "core/base/translation.h"
#include "core/slurm/client.h"
#include "core/slurm/submission.h"

#include <QRegularExpression>

namespace jobfit::slurm {
namespace {

QString endInWords(const QString& state) {
    const QHash<QString, QString> endings{{"COMPLETED", Tr::tr("It has finished.")},
                                          {"FAILED", Tr::tr("It failed. Its log says why.")},
                                          {"TIMEOUT", Tr::tr("It ran out of time.")},
                                          {"DEADLINE", Tr::tr("It ran out of time.")},
                                          {"OUT_OF_MEMORY", Tr::tr("It ran out of RAM.")},
                                          {"CANCELLED", Tr::tr("It was cancelled.")},
                                          {"PREEMPTED", Tr::tr("It was stopped to make room for another job.")},
                                          {"NODE_FAIL", Tr::tr("Its node failed. Submit it again.")},
                                          {"BOOT_FAIL", Tr::tr("Its node failed. Submit it again.")}};
    return endings.value(state);
}

/// From a state, a reason and an expected start.
JobStatus statusOf(const QString& row) {
    const QString state = row.section('|', 0, 0).section(' ', 0, 0);
    if (const QString ending = endInWords(state); !ending.isEmpty())
        return {state, ending, true};
    if (state != u"PENDING")
        return {state, state == u"RUNNING" ? Tr::tr("It is running.") : QString()};
    const QDateTime start = QDateTime::fromString(row.section('|', -1), Qt::ISODate);
    const QString expected = start.isValid() ? ' ' + Tr::tr("Expected start: %1.").arg(startInWords(start)) : QString();
    return {state, explainWaiting(row.section('|', 1, -2)) + expected};
}

} // namespace

Result<JobStatus> jobStatus(const QString& id) {
    const Reply queue = run({"squeue", {"--noheader", "--all", "--states=all", "--jobs=" + id, "--format=%T|%r|%S"}});
    if (queue.kind != Reply::Answered && queue.kind != Reply::Refused)
        return failure(queue.errors);
    // The controller forgets a job some minutes after its end.
    const QString rows = queue.output.isEmpty()
                             ? ask("sacct", {"-nPX", "--jobs=" + id, "--format=State,Reason,Start"}).value_or(QString())
                             : queue.output;
    QList<JobStatus> tasks;
    std::ranges::transform(rows.split('\n', Qt::SkipEmptyParts), std::back_inserter(tasks), statusOf);
    if (tasks.isEmpty())
        return JobStatus{{}, Tr::tr("It has left the queue. Its log says how it ended."), true};
    return std::ranges::min(tasks, {}, [](const JobStatus& task) {
        return std::tuple(task.isOver, task.state != u"RUNNING", task.state == u"COMPLETED");
    });
}

QString explainWaiting(const QString& reason) {
    const QList<std::pair<const char*, QString>> meanings{
        {"^(None)?$", Tr::tr("Slurm has not looked at it yet.")},
        {"^Priority", Tr::tr("Other jobs are ahead of it.")},
        {"^Resources", Tr::tr("It is next, and waits for nodes to come free.")},
        {"^BeginTime", Tr::tr("It may not start before a set time.")},
        {"NeverSatisfied|BadConstraints|PerJob|PerNode|^Partition(Time|Node|Config)|^Invalid|NotAllowed|^MaxMem|QOSMin",
         Tr::tr("It can never start as it is. Cancel it with scancel, and change what it asks for.")},
        {"Grp(?!.*Run).*Minutes", allocationSpent()},
        {"^Dependency", Tr::tr("It waits for another job.")},
        {"Held|held", Tr::tr("It is held. scontrol release lets it go, unless the staff held it.")},
        {"ReqNodeNotAvail|Nodes required|Reservation|^Partition",
         Tr::tr("Its nodes are down or reserved, often for maintenance. A shorter job may fit in before that.")},
        {"JobArrayTaskLimit", Tr::tr("It waits for earlier tasks of its array.")},
        {"^(QOS|Assoc|Max)", Tr::tr("You or your group are at a limit. It starts when other jobs end, unless it is "
                                    "over that limit by itself.")}};
    const auto meaning =
        std::ranges::find_if(meanings, [&](const auto& one) { return reason.contains(QRegularExpression(one.first)); });
    if (meaning == meanings.begin())
        return meaning->second;
    const QString words = Tr::tr("Slurm's reason: %1.").arg(reason.left(100));
    return meaning == meanings.end() ? words : meaning->second + ' ' + words;
}

} // namespace jobfit::slurm
