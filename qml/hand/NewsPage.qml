import QtQuick

// Something to read. Its button stands where no decision follows, however long the finger goes on tapping.
NoticePage {
    wordsBottom: height
    finishPlace: paneFoot
}
