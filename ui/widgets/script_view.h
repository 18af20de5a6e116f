#pragma once

#include <QPlainTextEdit>

#include <memory>

namespace KSyntaxHighlighting {
class Repository;
class SyntaxHighlighter;
} // namespace KSyntaxHighlighting

namespace jobfit::ui {

/// A script with its directives and its Bash highlighted, in the theme that suits the palette.
class ScriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ScriptView(QWidget* parent = nullptr);
    ~ScriptView() override;

    /// Keeps the place that the user has scrolled to.
    void setScript(const QString& script);

protected:
    void changeEvent(QEvent* event) override;

private:
    void startHighlighting();
    void applyTheme();

    KSyntaxHighlighting::Repository* m_repository = nullptr;
    std::unique_ptr<KSyntaxHighlighting::SyntaxHighlighter> m_highlighter;
};

} // namespace jobfit::ui
