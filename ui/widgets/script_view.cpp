#include "ui/widgets/script_view.h"

#include "ui/awaited.h"
#include "ui/background.h"
#include "ui/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QScrollBar>

namespace jobfit::ui {

namespace {

using KSyntaxHighlighting::Repository;

/// The first call looks for definitions in the home.
Repository* repository() {
    static auto* const shared = new Repository;
    return shared;
}

/// The comments hold the reasoning, and the themes draw them too faint to read.
class Highlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    explicit Highlighter(QPlainTextEdit& view) : SyntaxHighlighter(view.document()), m_view(view) {}

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        if (format.textStyle() == KSyntaxHighlighting::Theme::Comment)
            setFormat(offset, length, m_view.palette().color(QPalette::PlaceholderText));
        else
            SyntaxHighlighter::applyFormat(offset, length, format);
    }

private:
    QPlainTextEdit& m_view;
};

} // namespace

ScriptView::ScriptView(QWidget* parent) : QPlainTextEdit(parent), m_highlighter(std::make_unique<Highlighter>(*this)) {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(codeFont());
    document()->setDocumentMargin(8);
    // Until the home answers, the script is shown plain.
    if (endsAtOnce(repository))
        startHighlighting();
    else
        inBackground(this, repository, [this](Repository* /*loaded*/) { startHighlighting(); });
}

void ScriptView::startHighlighting() {
    m_repository = repository();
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
    if (m_repository == nullptr)
        return;
    m_highlighter->setTheme(m_repository->theme(isDark(palette()) ? "GitHub Dark" : "GitHub Light"));
    m_highlighter->rehighlight();
}

} // namespace jobfit::ui
