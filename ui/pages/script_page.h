#pragma once

#include "ui/pages/step_page.h"

class QTextBrowser;

namespace jobfit::ui {

class FileActions;
class ScriptView;

/// Step 7: the script, or the worksheet if there is no cluster.
class ScriptPage : public StepPage {
    Q_OBJECT

public:
    ScriptPage(Planner& planner, FileActions& files);

    /// What the wizard's last button does.
    void save();

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] Diagnostics diagnostics() const override;

private:
    void copy();
    void fitScript();
    void showSaved(const QString& path);
    void showNextSteps();

    FileActions& m_files;
    ScriptView* m_script = nullptr;
    QTextBrowser* m_worksheet = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_saveWorksheet = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_nextSteps = nullptr;
    QString m_savedName;
};

} // namespace jobfit::ui
