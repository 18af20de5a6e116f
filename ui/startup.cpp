#include "ui/startup.h"

#include "core/base/lookup.h"
#include "core/cluster/profile.h"
#include "core/planner/file_kind.h"
#include "core/planner/state_folder.h"
#include "core/slurm/detection.h"
#include "ui/machine.h"

#include <QSettings>

namespace jobfit::ui {
namespace {

using Choice = Startup::Choice;

constexpr QLatin1String idKey("cluster/id");
constexpr QLatin1String carriedKey("cluster/carried");
constexpr QLatin1String overDetectedKey("cluster/over_detected");

QString lastProfilePath() {
    return stateFolder() + "/last-cluster.toml";
}

Result<std::optional<Choice>> named(const QString& idOrFile, const QList<Cluster>& installed) {
    if (idOrFile.isEmpty())
        return Choice();
    if (const Cluster* known = findBy(installed, &Cluster::id, idOrFile, Qt::CaseInsensitive))
        return Choice{*known};
    return findCluster(idOrFile).transform([](const Cluster& read) { return std::optional(Choice{read, false}); });
}

std::optional<Choice> lastChoice(const QSettings& settings, const QList<Cluster>& installed) {
    const QString id = settings.value(idKey).toString();
    if (!settings.value(carriedKey).toBool())
        return settings.contains(idKey) ? named(id, installed).value_or(std::nullopt) : std::nullopt;
    Result<Cluster> carried = readProfile(lastProfilePath());
    if (!carried)
        return std::nullopt;
    carried->id = id;
    return Choice{*carried, false};
}

} // namespace

Startup readStartup() {
    surveyMachine();
    Startup startup;
    startup.installed = installedClusters();
    startup.usual = defaultClusterId().and_then([&](const QString& id) {
        // On a cluster, jobfit's own default would be some other cluster's figures.
        const bool detects = id == slurm::detectId || (isOnCluster() && !hasChosenDefault());
        return detects ? std::optional<Choice>() : named(id, startup.installed.items);
    });
    QSettings settings;
    startup.last = lastChoice(settings, startup.installed.items);
    startup.isLastOverDetected = startup.last && settings.value(overDetectedKey).toBool();
    settings.beginGroup(accountsGroup);
    for (const QString& key : settings.childKeys())
        startup.accounts[key] = settings.value(key).toString();
    return startup;
}

void writeLastCluster(const QString& id, const QString& carriedProfile, bool isOverDetected) {
    if (!carriedProfile.isEmpty() && !writeState(lastProfilePath(), carriedProfile))
        return;
    QSettings settings;
    settings.setValue(idKey, id);
    settings.setValue(carriedKey, !carriedProfile.isEmpty());
    settings.setValue(overDetectedKey, isOverDetected);
}

} // namespace jobfit::ui
