#include "core/planner/unsaved_plans.h"

#include "core/base/text_file.h"
#include "core/plan/plan_file.h"
#include "core/planner/state_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QUuid>

namespace jobfit {
namespace {

QDir unsavedFolder() {
    return {stateFolder() + "/unsaved"};
}

/// The name is MACHINE@PID@RANDOM.toml.
bool isStillOpen(const QString& fileName) {
    const auto programOf = [](const QString& process) { return readTextStart("/proc/" + process + "/comm"); };
    return fileName.section('@', 0, 0) == QSysInfo::machineHostName() &&
           programOf(fileName.section('@', 1, 1)) == programOf("self");
}

} // namespace

QString newUnsavedPath() {
    return unsavedFolder().filePath(QString("%1@%2@%3.toml")
                                        .arg(QSysInfo::machineHostName(),
                                             QString::number(QCoreApplication::applicationPid()),
                                             QUuid::createUuid().toString(QUuid::Id128).left(8)));
}

Result<void> keepUnsaved(const QString& path, const Plan& plan, int step) {
    QString name = plan.job.name.left(60);
    name.removeIf([](QChar next) { return !next.isPrint(); });
    return writeState(path, QString("# %1 %2\n").arg(QString::number(step), name) + planText(plan));
}

QList<UnsavedPlan> abandonedPlans() {
    QList<UnsavedPlan> plans;
    for (const QFileInfo& file : unsavedFolder().entryInfoList({"*.toml"}, QDir::Files, QDir::Time)) {
        if (isStillOpen(file.fileName()))
            continue;
        const QString heading = readTextStart(file.filePath()).section('\n', 0, 0);
        plans.append(
            {file.filePath(), file.lastModified(), heading.section(' ', 2), heading.section(' ', 1, 1).toInt()});
    }
    return plans;
}

} // namespace jobfit
