#include "ui/pages/script_page.h"

#include "core/base/translation.h"
#include "core/script/script.h"
#include "core/sizing/summary.h"
#include "ui/exports.h"
#include "ui/file_actions.h"
#include "ui/machine.h"
#include "ui/pages/job_panel.h"
#include "ui/pages/learn_dialog.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/diff_dialog.h"
#include "ui/widgets/script_editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

/// Each is a widget, and nobody reads past this many before fixing some.
constexpr qsizetype mostCards = 30;

} // namespace

ScriptPage::ScriptPage(Planner& planner, FileActions& files) : StepPage(planner, {}, {}), m_files(files) {}

QWidget* ScriptPage::build(QVBoxLayout& body) {
    m_editor = new ScriptEditor;
    m_editor->setObjectName("script");
    m_editor->setAccessibleName(Tr::tr("The script"));
    connect(m_editor, &ScriptEditor::edited, &planner(), &Planner::editScript);
    connect(diagnosticList(), &DiagnosticList::lineChosen, this, [this](int line) {
        m_editor->goToLine(line);
        reveal(*m_editor);
    });
    m_worksheet = new QTextBrowser;
    m_worksheet->setObjectName("worksheet");
    m_worksheet->setAccessibleName(Tr::tr("The worksheet"));
    m_worksheet->setOpenLinks(false);
    m_worksheet->document()->setDocumentMargin(12);
    m_status = plainLabel();
    m_status->setObjectName("status");
    m_nextSteps = copyableLabel();
    m_nextSteps->setObjectName("nextSteps");
    m_nextSteps->setFont(codeFont());

    m_job = new JobPanel("job", [this] { return m_savedPath = m_files.saveScript(); });
    m_job->offerAfterwards(Tr::tr("&Learn from it…"));
    connect(m_job, &JobPanel::submitted, this, [this](const QString& id) {
        m_jobId = id;
        showNextSteps();
    });
    connect(m_job, &JobPanel::reported, this, [this] { scrollTo(*m_job); });
    connect(m_job, &JobPanel::afterwardsChosen, this,
            [this](const QString& id) { (new LearnDialog(m_files, window(), id))->open(); });

    body.setSpacing(8);
    body.addWidget(m_editor, 1);
    body.addWidget(m_worksheet, 1);
    body.addLayout(actionRow());
    body.addWidget(m_job);
    body.addWidget(m_status);
    body.addWidget(m_nextSteps);
    body.addWidget(diagnosticList());
    body.addStretch();
    // Not the editor, where a second press of Enter would change the script.
    return wizard()->button(QWizard::FinishButton);
}

QLayout* ScriptPage::actionRow() {
    m_copy = plainButton(Tr::tr("&Copy"), "copy");
    m_fixAll = plainButton(Tr::tr("&Fix all…"), "fixAll");
    m_changes = plainButton(Tr::tr("C&hanges…"), "changes");
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(showsWorksheet() ? planner().worksheet() : m_script);
        m_status->setText(Tr::tr("Copied."));
        m_status->show();
    });
    connect(m_fixAll, &QPushButton::clicked, this, [this] {
        if (const std::optional<Fix> all = planner().certainFixes())
            applyFix(*all);
    });
    connect(m_changes, &QPushButton::clicked, this, &ScriptPage::showChanges);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QPushButton* button : {m_copy, exportButton(), m_fixAll, m_changes})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(m_job->testButton());
    row->addWidget(m_job->submitButton());
    return row;
}

QPushButton* ScriptPage::exportButton() {
    QPushButton* button = plainButton(Tr::tr("E&xport"), "export");
    auto* menu = new QMenu(button);
    menu->addAction(Tr::tr("Worksheet as &PDF…"), this, [this] { showSaved(m_files.saveWorksheetPdf()); });
    menu->addAction(Tr::tr("Worksheet as &Markdown…"), this, [this] { showSaved(m_files.saveWorksheet()); });
    m_exportHtml = menu->addAction(Tr::tr("Script as &HTML…"), this, [this] { showSaved(m_files.saveScriptHtml()); });
    button->setMenu(menu);
    return button;
}

bool ScriptPage::showsWorksheet() const {
    return !planner().isForScript();
}

void ScriptPage::fitScript() {
    if (m_editor == nullptr)
        return;
    // The script gets the window, less room for what to do next and a glimpse of any warnings. An opened one is here
    // for its findings.
    const int linesLeft = planner().plan().script.isOpened() ? 19 : 15;
    m_editor->setMinimumHeight(std::max(160, height() - fontMetrics().height() * linesLeft));
}

void ScriptPage::resizeEvent(QResizeEvent* event) {
    StepPage::resizeEvent(event);
    fitScript();
}

void ScriptPage::showEvent(QShowEvent* event) {
    StepPage::showEvent(event);
    // What the other steps did to the script is undone there.
    if (!event->spontaneous())
        m_editor->document()->clearUndoRedoStacks();
}

void ScriptPage::refresh() {
    const KeptScript& kept = planner().plan().script;
    if (const QString script = planner().script(); std::exchange(m_script, script) != script) {
        m_savedPath.clear();
        m_jobId.clear();
    }
    const bool hasScript = !m_script.isEmpty();
    // The worksheet lists them itself.
    m_findings = showsWorksheet() ? Diagnostics() : planner().diagnostics();
    m_editor->display(m_script);
    m_editor->setFindings(m_findings);
    const auto hasCertainFix = [](const Diagnostic& found) {
        return std::ranges::any_of(found.fixes, &Fix::isCertain);
    };
    m_fixAll->setVisible(std::ranges::any_of(m_findings, hasCertainFix));
    m_findings = m_findings.mid(0, mostCards);
    m_changes->setVisible(kept.isKept() && m_script != kept.original);
    m_editor->setVisible(hasScript);
    m_worksheet->setVisible(showsWorksheet());
    m_copy->setVisible(hasScript || showsWorksheet());
    m_exportHtml->setVisible(hasScript);
    m_status->hide();
    m_job->setShown(isOnCluster() && hasScript);
    m_job->setScript(m_script, hasError(m_findings) ? Tr::tr("It has errors, so it may be refused or never start.")
                               : kept.isKept() && !kept.isOpened() ? QString()
                                                                   : requestInBrief(planner().sizing()).join(" · "));
    setButtonText(QWizard::FinishButton, showsWorksheet() ? Tr::tr("&Save worksheet…") : Tr::tr("&Save script…"));
    showHeading();
    showNextSteps();
    fitScript();
    if (showsWorksheet()) {
        m_worksheet->setMarkdown(planner().worksheet());
        restyleTables(*m_worksheet->document());
    }
}

void ScriptPage::showHeading() {
    const KeptScript& kept = planner().plan().script;
    const Cluster* cluster = planner().cluster();
    if (showsWorksheet()) {
        setHeading(Tr::tr("Your worksheet"), Tr::tr("For a script, pick a cluster on the first step."));
    } else if (m_script.isEmpty()) {
        setHeading(Tr::tr("No script yet"),
                   Tr::tr("Slurm would refuse this job. Put the errors right, here or on an earlier step."));
    } else if (kept.isOpened()) {
        const bool isClean = std::ranges::all_of(
            m_findings, [](const Diagnostic& one) { return one.severity == Severity::Note || !one.line; });
        const QString clean =
            m_script == kept.original ? Tr::tr("No mistake found in your script") : Tr::tr("Your script, corrected");
        setHeading(isClean ? clean : Tr::tr("Your script has mistakes"),
                   cluster != nullptr
                       ? Tr::tr("Checked against %1; step 1 picks another. Step 3 resizes it.")
                             .arg(translateData(cluster->title))
                       : Tr::tr("Checked by the general rules. Step 1 picks a cluster, and step 3 resizes it."));
    } else {
        setHeading(kept.isKept() ? Tr::tr("Your script, edited") : Tr::tr("Your script"),
                   Tr::tr("Edit it here if you like, and save it. The commands below it run it."));
    }
}

void ScriptPage::showNextSteps() {
    const Plan& plan = planner().plan();
    m_nextSteps->setVisible(!m_script.isEmpty() && (!plan.script.isKept() || !m_savedPath.isEmpty()));
    const bool needsCopy = !m_savedPath.isEmpty() && !isOnCluster();
    const Cluster unknown;
    const Cluster* destination = planner().cluster() != nullptr ? planner().cluster() : &unknown;
    QStringList lines;
    QList<NextStep> steps =
        nextSteps(plan, planner().sizing(), m_script, m_savedPath.isEmpty() ? m_files.scriptName() : m_savedPath,
                  needsCopy ? destination : nullptr);
    if (!m_jobId.isEmpty())
        steps.removeIf([](const NextStep& step) { return !step.command.contains(u"JOBID"); });
    for (NextStep& step : steps) {
        constexpr qsizetype commandWidth = 32;
        step.command.replace("JOBID", m_jobId.isEmpty() ? "JOBID" : m_jobId);
        // A remark that wrapped would look like a command.
        lines << (step.command.size() > commandWidth + 8
                      ? "# " + step.purpose + '\n' + step.command
                      : step.command.leftJustified(commandWidth) + "  # " + step.purpose);
    }
    m_nextSteps->setText(lines.join('\n'));
}

void ScriptPage::applyFix(const Fix& fix) {
    const QString after = planner().scriptAfter(fix);
    const bool isShown = planner().plan().script.isKept() && after != m_script;
    if (!isShown || showDifference(this, fix.label, m_script, after, Tr::tr("&Apply")))
        planner().apply(fix);
}

void ScriptPage::showChanges() {
    const KeptScript kept = planner().plan().script;
    if (kept.isOpened()) {
        showDifference(this, Tr::tr("Changes since it was opened"), kept.original, m_script);
        return;
    }
    const Fix reset{{}, {change::ResetScript{}}};
    if (showDifference(this, Tr::tr("Your edits"), planner().scriptAfter(reset), m_script, Tr::tr("&Drop my edits"),
                       false))
        planner().apply(reset);
}

void ScriptPage::showSaved(const QString& path) {
    m_status->setText(Tr::tr("Saved as %1").arg(path));
    m_status->setVisible(!path.isEmpty());
}

void ScriptPage::save() {
    if (showsWorksheet()) {
        showSaved(m_files.saveWorksheet());
    } else if (m_script.isEmpty()) {
        m_status->setText(Tr::tr("There is no script to save until the errors are put right."));
        m_status->show();
    } else if (const QString path = m_files.saveScript(); !path.isEmpty()) {
        m_savedPath = path;
        m_job->setSavedPath(path);
        showSaved(path);
        showNextSteps();
        scrollTo(*m_nextSteps);
    }
}

} // namespace jobfit::ui
