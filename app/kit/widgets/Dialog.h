#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include <functional>

namespace recre {

class Label;

/// A dialog with a title, a column of content, a line for what is wrong, and buttons. Show it with open(): it blocks
/// no caller, and deletes itself once closed.
class Dialog : public QDialog {
    Q_OBJECT

public:
    /// With an `action`, the buttons are `action` and « Annuler »; without, only « Fermer ».
    Dialog(const QString& title, const QString& action, QWidget* parent);

    QVBoxLayout* content() const { return m_content; }
    /// Adds content that scrolls if the dialog would otherwise be taller than the window.
    void addScrolling(QWidget* widget);
    QDialogButtonBox* buttons() const { return m_buttons; }
    /// Sets what the action button runs. If `action` throws a UserError, the dialog stays open and shows the cause.
    void onAction(std::function<void()> action) { m_action = std::move(action); }
    void showProblem(const QString& problem);

    void accept() override;

    /// Asks before something that cannot be undone; « Annuler » is the default.
    static Dialog* confirm(const QString& question, const QString& detail, const QString& action, QWidget* parent,
                           std::function<void()> confirmed);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void growToText();

    QVBoxLayout* m_content;
    Label* m_problem;
    QDialogButtonBox* m_buttons;
    std::function<void()> m_action;
    /// The value of em(100) when the dialog was last scaled.
    int m_unit = 1;
};

struct FileRequest {
    enum class Kind : std::uint8_t { Open, Save, Folder };

    Kind kind = Kind::Open;
    QString title;
    QString filter;
    /// The default file name when saving. Its suffix is added to a name typed without one.
    QString suggestedName;
};

/// A main window that derives from this has a say before each of its file dialogs opens.
class FileDialogGuard {
public:
    virtual ~FileDialogGuard() = default;
    /// Calls `open` now, later or never. `context` is the widget that wants the dialog.
    virtual void guardFileDialog(QWidget* context, const std::function<void()>& open) = 0;
};

/// Opens a file dialog without blocking, and calls `chosen` with the path unless it is cancelled.
void askForFile(const FileRequest& request, QWidget* parent, std::function<void(const QString&)> chosen);

} // namespace recre
