"""The big screen's side of playing with phones. Imported only once phones are chosen."""
