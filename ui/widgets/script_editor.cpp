#include "ui/widgets/script_editor.h"

#include "ui/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace jobfit::ui {
namespace {

constexpr int markSize = 12;

/// toPlainText would turn a no-break space, which is a finding, into a space.
QString exactText(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

} // namespace

ScriptEditor::ScriptEditor(QWidget* parent) : ScriptView(parent), m_gutter(new QWidget(this)) {
    setReadOnly(false);
    setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptEditor::placeGutter);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Highlighting counts as a change too.
        const QString text = exactText(*document());
        if (m_isDisplaying || text == QString(m_script).replace("\r\n", "\n").replace('\r', '\n'))
            return;
        m_script = text;
        m_gutter->update();
        emit edited(text);
    });
    placeGutter();
}

ScriptEditor::~ScriptEditor() {
    // The highlighter touches the text as it goes, when this part of the editor is already gone.
    disconnect(this, nullptr, this, nullptr);
}

void ScriptEditor::display(const QString& script) {
    if (script == m_script || (m_script.isEmpty() && script == u"\n"))
        return;
    const QScopedValueRollback displaying(m_isDisplaying, true);
    m_script = script;
    const int scrolled = verticalScrollBar()->value();
    const int position = textCursor().position();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(script);
    cursor.setPosition(std::min(position, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
    m_gutter->update();
}

void ScriptEditor::setFindings(const Diagnostics& findings) {
    const bool hadNone = m_findings.isEmpty();
    m_findings.clear();
    for (const Diagnostic& found : findings) {
        if (found.line && !m_findings.contains(*found.line))
            m_findings.insert(*found.line, found);
    }
    if (!hadNone || !m_findings.isEmpty())
        tintLines();
}

void ScriptEditor::tintLines() {
    QList<QTextEdit::ExtraSelection> tints;
    for (const Diagnostic& found : std::as_const(m_findings)) {
        if (found.severity == Severity::Note)
            continue;
        QTextEdit::ExtraSelection tint{QTextCursor(document()->findBlockByNumber(*found.line - 1)), {}};
        tint.format.setProperty(QTextFormat::FullWidthSelection, true);
        tint.format.setBackground(
            mixed(palette().color(QPalette::Base), colorOf(markOf(found.severity), palette()), 0.12));
        tints << tint;
    }
    setExtraSelections(tints);
    m_gutter->update();
}

std::optional<Diagnostic> ScriptEditor::findingOn(int line) const {
    return m_findings.contains(line) ? std::optional(m_findings[line]) : std::nullopt;
}

void ScriptEditor::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)));
    centerCursor();
}

void ScriptEditor::placeGutter() {
    const int width = markSize + 12 + fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount())));
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void ScriptEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), colorsOf(palette()).panel);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height())
            break;
        const QRectF row(0, top, m_gutter->width() - 4, fontMetrics().height());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(row, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (const std::optional<Diagnostic> found = findingOn(block.blockNumber() + 1))
            paintMark(painter, QRectF(4, row.center().y() - markSize / 2.0, markSize, markSize),
                      markOf(found->severity), palette());
    }
}

void ScriptEditor::resizeEvent(QResizeEvent* event) {
    ScriptView::resizeEvent(event);
    placeGutter();
}

void ScriptEditor::changeEvent(QEvent* event) {
    ScriptView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        tintLines();
}

bool ScriptEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Diagnostic> found = findingOn(cursorForPosition({0, help->y()}).blockNumber() + 1);
        QToolTip::showText(help->globalPos(), found ? "<p>" + found->message.toHtmlEscaped() + "</p>" : QString(),
                           this);
        return true;
    }
    return ScriptView::eventFilter(watched, event);
}

} // namespace jobfit::ui
