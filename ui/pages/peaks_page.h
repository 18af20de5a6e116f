#pragma once

#include "ui/pages/step_page.h"

namespace jobfit::ui {

class EvidenceImport;
class EvidenceList;
class FileActions;
class TrialDialog;
class TrialForm;

/// Step 3: the five peaks, typed, measured or read from evidence.
class PeaksPage : public StepPage {
    Q_OBJECT

public:
    PeaksPage(Planner& planner, FileActions& files);

    bool validatePage() override;
    /// The page must have been shown.
    void readFiles(const QStringList& paths);

protected:
    QWidget* build(QVBoxLayout& body) override;
    void refresh() override;
    [[nodiscard]] Diagnostics diagnostics() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    AmountField* peakField(Resource resource, const QString& example);
    QWidget* storageFold();
    QWidget* trialFold();
    QWidget* runFold();

    void measureTrial();

    FileActions& m_files;
    TrialDialog* m_trialDialog = nullptr;
    ByResource<AmountField*> m_fields;
    EvidenceImport* m_import = nullptr;
    EvidenceList* m_evidence = nullptr;
    TrialForm* m_trials = nullptr;
    /// An empty page is an error only once the user has tried to leave it.
    bool m_hasTriedNext = false;
};

} // namespace jobfit::ui
