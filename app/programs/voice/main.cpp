// recre-voice LOCALE speaks each line of its standard input, for the class Voice. It writes "ready" if there is a voice
// for that language, and otherwise ends with status 1.

#include <QCoreApplication>
#include <QTextToSpeech>

#include <cstdlib>
#include <iostream>
#include <thread>

namespace {

void sayLine(const QString& sentence)
{
    auto* speech = qApp->findChild<QTextToSpeech*>();
    speech->stop();
    if (!sentence.isEmpty())
        speech->say(sentence);
}

/// Ends the program with its input, even if the speech engine hangs, so that it never outlives the window.
void followInput()
{
    for (std::string line; std::getline(std::cin, line);)
        QMetaObject::invokeMethod(qApp, [sentence = QString::fromStdString(line)] { sayLine(sentence); });
    std::_Exit(0);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication application(argc, argv);
    std::thread(followInput).detach();

    // The engine for speech-dispatcher fails unless it has a voice for the default locale.
    const QLocale wanted(QCoreApplication::arguments().value(1));
    QLocale::setDefault(wanted);
    QTextToSpeech speech(&application);
    QList<QLocale> locales = speech.availableLocales();
    locales.removeIf([&wanted](const QLocale& locale) { return locale.language() != wanted.language(); });
    if (speech.state() == QTextToSpeech::Error || locales.isEmpty())
        std::_Exit(1);
    speech.setLocale(locales.contains(wanted) ? wanted : locales.front());
    speech.setRate(-0.2);
    std::cout << "ready" << std::endl;
    return QCoreApplication::exec();
}
