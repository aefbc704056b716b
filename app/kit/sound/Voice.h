#pragma once

#include <QProcess>

namespace recre {

/// Speaks short sentences to children who cannot read. Qt TextToSpeech runs in the program `recre-voice`, started on
/// first use, so it costs the start nothing and a speech server that hangs cannot freeze the window.
class Voice : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Unknown, Ready, Missing };

    Voice();
    ~Voice() override;
    Q_DISABLE_COPY_MOVE(Voice)

    /// Uses that program instead of the installed one.
    void setProgram(const QString& path) { m_process.setProgram(path); }
    State state() const { return m_state; }
    /// Looks for a voice in the interface's language, unless that is done. stateChanged() follows.
    void start();
    /// Interrupts what is being said. An empty sentence only does that.
    void say(const QString& sentence);

signals:
    void stateChanged();

private:
    void setState(State state);
    void stopProgram();

    QProcess m_process;
    State m_state = State::Unknown;
};

} // namespace recre
