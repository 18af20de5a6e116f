#pragma once

#include "core/plan/diagnostic.h"
#include "ui/widgets/script_view.h"

#include <QMap>

namespace jobfit::ui {

/// A script to edit, with numbered lines and a mark beside each that has a finding.
class ScriptEditor : public ScriptView {
    Q_OBJECT

public:
    explicit ScriptEditor(QWidget* parent = nullptr);
    ~ScriptEditor() override;

    /// Can be undone like an edit.
    void display(const QString& script);
    void setFindings(const Diagnostics& findings);
    void goToLine(int line);
    /// The most severe on a line, from 1.
    [[nodiscard]] std::optional<Diagnostic> findingOn(int line) const;

signals:
    void edited(const QString& script);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void tintLines();

    QWidget* m_gutter;
    /// As it was given or typed. The document cannot hold a Windows line end.
    QString m_script;
    bool m_isDisplaying = false;
    QMap<int, Diagnostic> m_findings;
};

} // namespace jobfit::ui
