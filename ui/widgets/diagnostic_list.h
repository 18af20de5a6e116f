#pragma once

#include "core/plan/diagnostic.h"

#include <QWidget>

namespace jobfit::ui {

/// Problems inline, each with its remedy and a button for each fix.
class DiagnosticList : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosticList(QWidget* parent = nullptr);

    void setDiagnostics(const Diagnostics& diagnostics);
    [[nodiscard]] const Diagnostics& diagnostics() const { return m_diagnostics; }

signals:
    void fixChosen(const jobfit::Fix& fix);
    void lineChosen(int line);

private:
    class Card;

    Diagnostics m_diagnostics;
    QList<Card*> m_cards;
};

} // namespace jobfit::ui
