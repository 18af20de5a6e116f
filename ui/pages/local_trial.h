#pragma once

#include "core/planner/planner.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace jobfit::ui {

class HistoryCharts;

/// Runs the plan's command on this computer under jobfit-cli, shows it live, and adds what it used to the plan.
class LocalTrial : public QWidget {
    Q_OBJECT

public:
    explicit LocalTrial(Planner& planner, QWidget* parent = nullptr);
    ~LocalTrial() override;

    void start(const QString& folder, std::optional<Duration> length);
    /// Ends all its processes. The run is over a moment later.
    void stop();
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

signals:
    void runningChanged();

private:
    void takeOutput();
    void showProgress();
    void finish();
    [[nodiscard]] QString recordPath() const;

    Planner& m_planner;
    HistoryCharts* m_charts;
    QPlainTextEdit* m_output;
    QLabel* m_status;
    QTemporaryDir m_scratch;
    QTimer m_timer;
    QByteArray m_tail;
    bool m_hasNewOutput = false;
    QProcess m_process;
};

} // namespace jobfit::ui
