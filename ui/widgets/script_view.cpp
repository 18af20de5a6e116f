#include "ui/widgets/script_view.h"

#include "ui/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QScrollBar>

namespace jobfit::ui {

using KSyntaxHighlighting::Repository;

ScriptView::ScriptView(QWidget* parent)
    : QPlainTextEdit(parent), m_repository(std::make_unique<Repository>()),
      m_highlighter(std::make_unique<KSyntaxHighlighting::SyntaxHighlighter>(document())) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(codeFont());
    document()->setDocumentMargin(8);
    m_highlighter->setDefinition(m_repository->definitionForName("Slurm batch script"));
    applyTheme();
}

ScriptView::~ScriptView() = default;

void ScriptView::setScript(const QString& script) {
    if (script == toPlainText())
        return;
    const int position = verticalScrollBar()->value();
    setPlainText(script);
    verticalScrollBar()->setValue(position);
}

void ScriptView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyTheme();
    QPlainTextEdit::changeEvent(event);
}

void ScriptView::applyTheme() {
    m_highlighter->setTheme(
        m_repository->defaultTheme(isDark(palette()) ? Repository::DarkTheme : Repository::LightTheme));
    m_highlighter->rehighlight();
}

} // namespace jobfit::ui
