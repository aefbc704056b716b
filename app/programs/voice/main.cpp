// recre-voice LOCALE speaks each line of its standard input, for the class Voice. It writes "ready" if there is a voice
// for that language, and otherwise ends with status 1.

#include <QCoreApplication>
#include <QTextToSpeech>

#include <iostream>
#include <thread>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QLocale wanted(QCoreApplication::arguments().value(1));
    // The engine for speech-dispatcher fails unless it has a voice for the default locale.
    QLocale::setDefault(wanted);
    QTextToSpeech speech;
    QList<QLocale> locales = speech.availableLocales();
    locales.removeIf([&wanted](const QLocale& locale) { return locale.language() != wanted.language(); });
    if (speech.state() == QTextToSpeech::Error || locales.isEmpty())
        return 1;
    speech.setLocale(locales.contains(wanted) ? wanted : locales.front());
    speech.setRate(-0.2);
    std::cout << "ready" << std::endl;

    std::thread reader([&speech] {
        for (std::string line; std::getline(std::cin, line);) {
            QMetaObject::invokeMethod(&speech, [&speech, sentence = QString::fromStdString(line)] {
                speech.stop();
                if (!sentence.isEmpty())
                    speech.say(sentence);
            });
        }
        QMetaObject::invokeMethod(qApp, &QCoreApplication::quit);
    });
    QCoreApplication::exec();
    reader.join();
    return 0;
}
