#pragma once

#include <QObject>

namespace jobfit::ui {

/// Gives the keyboard to each dialog as it opens, and back as it closes. A bare VNC session has no window manager
/// to do so, and in an inactive window no shortcut works and no cursor shows. Install it on the application.
class FocusKeeper : public QObject {
    Q_OBJECT

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace jobfit::ui
