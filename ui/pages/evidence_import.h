#pragma once

#include "core/planner/planner.h"

#include <QFutureWatcher>
#include <QWidget>

class QLabel;
class QMimeData;
class QProgressBar;
class QPushButton;

namespace jobfit::ui {

/// The ways in for evidence. It reads in the background, showing progress, and adds what it finds to the plan.
class EvidenceImport : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceImport(Planner& planner, QWidget* parent = nullptr);
    ~EvidenceImport() override;

    void readFiles(const QStringList& paths);
    /// Whether it holds local files, or more text than one figure takes.
    [[nodiscard]] static bool holdsEvidence(const QMimeData* offer);
    void read(const QMimeData* offer);

    /// Why inputs of the last read told nothing.
    [[nodiscard]] const QList<Error>& refusals() const { return m_refusals; }

signals:
    void refusalsChanged();

private:
    using Results = QList<Result<QList<Usage>>>;
    struct Input {
        QString pathOrName;
        std::optional<QString> text;
    };

    static void readAll(QPromise<Results>& promise, const QList<Input>& inputs);
    void start(const QList<Input>& inputs);
    void finish();
    void showBusy(bool isBusy);

    Planner& m_planner;
    QLabel* m_hint;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QFutureWatcher<Results> m_watcher;
    /// What arrived during a read.
    QList<Input> m_waiting;
    QList<Error> m_refusals;
};

} // namespace jobfit::ui
