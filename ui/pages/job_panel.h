#pragma once

#include "core/slurm/job_status.h"
#include "core/slurm/submission.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace jobfit::ui {

/// Has Slurm test a script, submits it once, and follows the job.
class JobPanel : public QWidget {
    Q_OBJECT

public:
    /// `save` asks where to save the script, and gives the path; empty if it was not saved.
    JobPanel(const QString& name, std::function<QString()> save, QWidget* parent = nullptr);

    [[nodiscard]] bool isFollowingJob() const { return m_submission && !m_submission->isOver; }
    /// For the owner to place.
    [[nodiscard]] QPushButton* testButton() const { return m_test; }
    [[nodiscard]] QPushButton* submitButton() const { return m_submit; }

    /// With those two buttons.
    void setShown(bool isShown);

    /// `brief` says what it asks for. What Slurm said of another script no longer holds.
    void setScript(const QString& script, const QString& brief);
    void setSavedPath(const QString& path) { m_path = path; }
    /// The text of a button that shows when the job is over. None if empty.
    void offerAfterwards(const QString& text);

signals:
    void reported();
    void submitted(const QString& id);
    void jobEnded(const QString& id, const QString& folder);
    void afterwardsChosen(const QString& id);

private:
    void test();
    void submit();
    void lookForIt();
    void followJob(const QString& id);
    void poll();
    void report(const QString& state, const QString& detail);
    void enableButtons();

    std::function<QString()> m_save;
    QPushButton* m_test;
    QPushButton* m_submit;
    QPushButton* m_look;
    QPushButton* m_afterwards;
    QLabel* m_state;
    QLabel* m_detail;
    QString m_script;
    QString m_brief;
    QString m_path;
    bool m_isAsking = false;

    struct Submission {
        QString script;
        QString path;
        QDateTime time;
        QString jobId{};
        bool isInDoubt = false;
        bool isOver = false;
    };
    std::optional<Submission> m_submission;
    QStringList m_earlierIds;
    QTimer m_pollTimer;
};

} // namespace jobfit::ui
