#pragma once

#include "core/planner/planner.h"
#include "core/planner/unsaved_plans.h"

#include <QThreadPool>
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

    /// Until then it reads and writes nothing. Gives the plan the last cluster and account, and says whether that
    /// cluster was chosen over the detected one.
    bool start();

    /// Within a second, the plan is kept if it is unsaved, and forgotten if not.
    void follow(bool isUnsaved, int step);
    /// The window is closing with the user's consent.
    void finish();

    /// `path` is a plan's file.
    void addRecent(const QString& path);
    /// The plan behind a saved script is kept too.
    void addRecentScript(const QString& path);
    void rememberCluster(bool isOverDetected);
    void forget(const UnsavedPlan& plan);
    void remember(const QString& key, const QVariant& value);

    [[nodiscard]] const QList<Recent>& recent() const { return m_recent; }
    [[nodiscard]] const QList<UnsavedPlan>& abandoned() const { return m_abandoned; }
    /// Why the unsaved plan could not be kept.
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }

signals:
    void changed();
    void recentChanged();

private:
    void keep();
    void addRecent(const Recent& plan);
    void write(const std::function<void()>& work);

    Planner& m_planner;
    QString m_unsavedPath;
    bool m_isUnsaved = false;
    bool m_isKept = false;
    int m_step = 0;
    QTimer m_timer;
    QList<Recent> m_recent;
    QList<UnsavedPlan> m_abandoned;
    std::optional<Error> m_failure;
    /// One thread, so that writes keep their order. Last, so that it is waited for first.
    QThreadPool m_writer;
};

} // namespace jobfit::ui
