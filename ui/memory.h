#pragma once

#include "core/planner/planner.h"
#include "core/planner/unsaved_plans.h"

#include <QTimer>

namespace jobfit::ui {

/// What outlasts a window: its unsaved plan, recent plans, the cluster and the account. It writes in the background.
class Memory : public QObject {
    Q_OBJECT

public:
    struct Recent {
        QString path;
        QString title;
        QDateTime time;
    };

    Memory(Planner& planner, QObject* parent);

    /// Until then it reads and writes nothing.
    void start(const QHash<QString, QString>& accounts);
    [[nodiscard]] const QHash<QString, QString>& accounts() const { return m_accounts; }
    /// Within a second, the plan is kept if it is unsaved, and forgotten if not.
    void follow(bool isUnsaved, int step);
    /// The window is closing with the user's consent.
    void finish();

    /// `path` is a plan's file.
    void addRecent(const QString& path);
    /// The plan behind a saved script is kept too.
    void addRecentScript(const QString& path);
    void rememberCluster(bool isOverDetected);
    void rememberAccount();
    /// Gives the plan the account remembered for its cluster, unless the user has typed one.
    void offerAccount();
    void notePlanOpened() { m_offeredAccount.clear(); }
    void forget(const UnsavedPlan& plan);
    void remember(const QString& key, const QVariant& value);
    /// After all that has been asked before.
    void write(const std::function<void()>& work);

    [[nodiscard]] const QList<Recent>& recent() const { return m_recent; }
    [[nodiscard]] const QList<UnsavedPlan>& abandoned() const { return m_abandoned; }

signals:
    void changed();
    void recentChanged();
    /// Only the first time.
    void keepingFailed(const jobfit::Error& error);

private:
    void keep();
    void addRecent(const Recent& plan);

    Planner& m_planner;
    QString m_unsavedPath;
    bool m_isUnsaved = false;
    bool m_isKept = false;
    int m_step = 0;
    QTimer m_timer;
    QList<Recent> m_recent;
    QList<UnsavedPlan> m_abandoned;
    bool m_hasFailed = false;
    /// By the key of a cluster's id.
    QHash<QString, QString> m_accounts;
    QString m_offeredAccount;
};

} // namespace jobfit::ui
