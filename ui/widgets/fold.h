#pragma once

#include <QWidget>

class QAbstractButton;

namespace jobfit::ui {

/// Rare options, folded away under a title.
class Fold : public QWidget {
    Q_OBJECT

public:
    Fold(const QString& title, const QString& name, QLayout* contents, QWidget* parent = nullptr);

    /// Unfolds when `inUse` turns true, so that no setting is in force unseen.
    void setInUse(bool inUse);

private:
    QAbstractButton* m_toggle;
    bool m_inUse = false;
};

} // namespace jobfit::ui
