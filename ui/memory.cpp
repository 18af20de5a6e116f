#include "ui/memory.h"

#include "core/base/lookup.h"
#include "core/plan/plan_file.h"
#include "core/planner/state_folder.h"
#include "ui/background.h"
#include "ui/startup.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSettings>

namespace jobfit::ui {
namespace {

constexpr int keepWithinMs = 1000;
constexpr qsizetype mostRecent = 8;

QString keyOf(const QString& path) {
    return QString::fromLatin1(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

/// Each has a key of its own, so that two windows' additions are merged.
QList<Memory::Recent> readRecent() {
    QSettings settings;
    settings.beginGroup("recent");
    QList<Memory::Recent> all;
    for (const QString& key : settings.childKeys()) {
        const QStringList parts = settings.value(key).toStringList();
        all.append({parts.value(0), parts.value(1), QDateTime::fromString(parts.value(2), Qt::ISODateWithMs)});
    }
    std::ranges::sort(all, std::greater(), &Memory::Recent::time);
    for (const Memory::Recent& old : all.mid(mostRecent)) {
        settings.remove(keyOf(old.path));
        if (old.path.startsWith(stateFolder() + "/recent/"))
            QFile::remove(old.path);
    }
    return all.mid(0, mostRecent);
}

} // namespace

Memory::Memory(Planner& planner, QObject* parent) : QObject(parent), m_planner(planner) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Memory::keep);
}

void Memory::start(const QHash<QString, QString>& accounts) {
    m_unsavedPath = newUnsavedPath();
    using Found = std::pair<QList<UnsavedPlan>, QList<Recent>>;
    inBackground(
        this, [] { return Found(abandonedPlans(), readRecent()); },
        [this](const Found& found) {
            m_abandoned = found.first;
            for (const Recent& plan : found.second) {
                if (findBy(m_recent, &Recent::path, plan.path) == nullptr)
                    m_recent << plan;
            }
            if (!m_abandoned.isEmpty() || !m_recent.isEmpty())
                emit changed();
        });
    m_accounts = accounts;
    offerAccount();
}

void Memory::offerAccount() {
    if (m_planner.plan().job.account != m_offeredAccount || m_planner.plan().script.isOpened())
        return;
    m_offeredAccount = m_accounts.value(keyOf(m_planner.plan().clusterId));
    m_planner.edit([this](Plan& plan) { plan.job.account = m_offeredAccount; });
}

void Memory::rememberAccount() {
    const Plan& plan = m_planner.plan();
    // An empty one is news only where the user has cleared what was offered.
    if (plan.script.isOpened() || (plan.job.account.isEmpty() && m_offeredAccount.isEmpty()))
        return;
    m_accounts[keyOf(plan.clusterId)] = plan.job.account;
    remember(accountsGroup + '/' + keyOf(plan.clusterId), plan.job.account);
}

void Memory::write(const std::function<void()>& work) {
    if (!m_unsavedPath.isEmpty())
        writingPool()->start(work);
}

void Memory::follow(bool isUnsaved, int step) {
    m_isUnsaved = isUnsaved;
    m_step = step;
    if (!m_unsavedPath.isEmpty() && (isUnsaved || m_isKept) && !m_timer.isActive())
        m_timer.start(keepWithinMs);
}

void Memory::keep() {
    m_isKept = m_isUnsaved;
    if (!m_isUnsaved || m_unsavedPath.isEmpty())
        return write([path = m_unsavedPath] { QFile::remove(path); });
    inBackground(
        this, [path = m_unsavedPath, plan = m_planner.plan(), step = m_step] { return keepUnsaved(path, plan, step); },
        [this](const Result<void>& kept) {
            if (!kept && !std::exchange(m_hasFailed, true))
                emit keepingFailed(kept.error());
        },
        writingPool());
}

void Memory::finish() {
    m_isUnsaved = false;
    keep();
    m_unsavedPath.clear();
}

void Memory::forget(const UnsavedPlan& plan) {
    const QString path = plan.path;
    // Its work has moved to this window's file first.
    keep();
    write([path, own = m_isUnsaved ? m_unsavedPath : path] {
        if (QFile::exists(own))
            QFile::remove(path);
    });
    m_abandoned.removeIf([&](const UnsavedPlan& one) { return one.path == path; });
    emit changed();
}

void Memory::addRecent(const Recent& plan) {
    m_recent.removeIf([&](const Recent& one) { return one.path == plan.path; });
    m_recent = QList{plan} + m_recent.mid(0, mostRecent - 1);
    remember("recent/" + keyOf(plan.path), QStringList{plan.path, plan.title, plan.time.toString(Qt::ISODateWithMs)});
    emit recentChanged();
    emit changed();
}

void Memory::addRecent(const QString& path) {
    addRecent({QFileInfo(path).absoluteFilePath(), QFileInfo(path).fileName(), QDateTime::currentDateTime()});
}

void Memory::addRecentScript(const QString& path) {
    const QString copy = stateFolder() + "/recent/" + keyOf(path) + ".toml";
    write([copy, plan = m_planner.plan()] { static_cast<void>(writeState(copy, planText(plan))); });
    addRecent({copy, QFileInfo(path).fileName(), QDateTime::currentDateTime()});
}

void Memory::remember(const QString& key, const QVariant& value) {
    write([=] { value.isValid() ? QSettings().setValue(key, value) : QSettings().remove(key); });
}

void Memory::rememberCluster(bool isOverDetected) {
    write([plan = m_planner.plan(), isOverDetected] {
        writeLastCluster(plan.clusterId, plan.clusterProfile, isOverDetected);
    });
}

} // namespace jobfit::ui
