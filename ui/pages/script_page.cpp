#include "ui/pages/script_page.h"

#include "core/base/translation.h"
#include "core/script/script.h"
#include "ui/file_actions.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/script_view.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPushButton>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

/// Qt draws Markdown's tables cramped, with doubled borders.
void restyleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(0);
            format.setCellPadding(6);
            format.setTopMargin(10);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

} // namespace

ScriptPage::ScriptPage(Planner& planner, FileActions& files) : StepPage(planner, {}, {}), m_files(files) {}

QWidget* ScriptPage::build(QVBoxLayout& body) {
    m_script = new ScriptView;
    m_script->setObjectName("script");
    m_script->setAccessibleName(Tr::tr("The script"));
    m_worksheet = new QTextBrowser;
    m_worksheet->setObjectName("worksheet");
    m_worksheet->setAccessibleName(Tr::tr("The worksheet"));
    m_worksheet->setOpenLinks(false);
    m_worksheet->document()->setDocumentMargin(12);

    m_copy = plainButton(Tr::tr("&Copy"), "copy");
    m_saveWorksheet = plainButton(Tr::tr("Save &worksheet…"), "saveWorksheet");
    m_status = plainLabel();
    m_status->setObjectName("status");
    m_nextSteps = plainLabel();
    m_nextSteps->setObjectName("nextSteps");
    m_nextSteps->setFont(codeFont());
    m_nextSteps->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_copy, &QPushButton::clicked, this, &ScriptPage::copy);
    connect(m_saveWorksheet, &QPushButton::clicked, this, [this] { showSaved(m_files.saveWorksheet()); });
    auto* actions = new QHBoxLayout;
    actions->setSpacing(8);
    actions->addWidget(m_copy);
    actions->addWidget(m_saveWorksheet);
    actions->addWidget(m_status, 1);

    body.addWidget(m_script, 1);
    body.addWidget(m_worksheet, 1);
    body.addLayout(actions);
    body.addWidget(m_nextSteps);
    body.addWidget(diagnosticList());
    body.addStretch();
    fitScript();
    return m_script;
}

void ScriptPage::fitScript() {
    // The script gets the window, less room for what to do next and a glimpse of any warnings.
    if (m_script != nullptr)
        m_script->setMinimumHeight(std::max(160, height() - fontMetrics().height() * 15));
}

void ScriptPage::resizeEvent(QResizeEvent* event) {
    StepPage::resizeEvent(event);
    fitScript();
}

void ScriptPage::refresh() {
    const bool hasCluster = planner().cluster() != nullptr;
    const bool isReady = planner().sizing().isReady();
    m_script->setVisible(isReady);
    m_worksheet->setVisible(!hasCluster);
    m_copy->setVisible(isReady || !hasCluster);
    m_saveWorksheet->setVisible(hasCluster);
    m_nextSteps->setVisible(isReady);
    m_status->clear();
    setButtonText(QWizard::FinishButton, hasCluster ? Tr::tr("&Save script…") : Tr::tr("&Save worksheet…"));
    if (isReady) {
        setHeading(Tr::tr("Your script"), Tr::tr("Save it, put it beside your program on the cluster, and type the "
                                                 "commands below it there."));
        m_script->setScript(planner().script());
        showNextSteps();
    } else if (hasCluster) {
        setHeading(Tr::tr("No script yet"),
                   Tr::tr("Slurm would refuse this job. Put the errors right, here or on an earlier step."));
    } else {
        setHeading(Tr::tr("Your worksheet"), Tr::tr("For a script, pick a cluster on the first step."));
        m_worksheet->setMarkdown(planner().worksheet());
        restyleTables(*m_worksheet->document());
    }
}

void ScriptPage::showNextSteps() {
    const Plan& plan = planner().plan();
    const QList<NextStep> steps = nextSteps(plan, m_savedName.isEmpty() ? scriptFileName(plan) : m_savedName);
    qsizetype widest = 0;
    for (const NextStep& step : steps)
        widest = std::max(widest, step.command.size());
    QStringList lines;
    for (const NextStep& step : steps)
        lines << step.command.leftJustified(widest) + "  # " + step.purpose;
    m_nextSteps->setText(lines.join('\n'));
}

void ScriptPage::showSaved(const QString& path) {
    if (!path.isEmpty())
        m_status->setText(Tr::tr("Saved as %1").arg(path));
}

void ScriptPage::save() {
    if (planner().cluster() == nullptr) {
        showSaved(m_files.saveWorksheet());
    } else if (!planner().sizing().isReady()) {
        m_status->setText(Tr::tr("There is no script to save until the errors are put right."));
    } else if (const QString path = m_files.saveScript(); !path.isEmpty()) {
        m_savedName = QFileInfo(path).fileName();
        showSaved(path);
        showNextSteps();
    }
}

void ScriptPage::copy() {
    QGuiApplication::clipboard()->setText(planner().cluster() != nullptr ? planner().script() : planner().worksheet());
    m_status->setText(Tr::tr("Copied."));
}

Diagnostics ScriptPage::diagnostics() const {
    // The worksheet lists them itself.
    return planner().cluster() != nullptr ? planner().sizing().diagnostics : Diagnostics();
}

} // namespace jobfit::ui
