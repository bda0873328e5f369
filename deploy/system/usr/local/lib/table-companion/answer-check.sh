#!/bin/sh
# Gives a phone's check for the internet the answer that it expects. Any other would make the hotspot a
# captive portal, which an iPhone leaves when its window is closed.
read -r _method path _version
while read -r header && [ ${#header} -gt 1 ]; do :; done

case $path in
    */generate_204* | */gen_204*) status='204 No Content' body= ;;
    *) status='200 OK' body='<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>' ;;
esac
printf 'HTTP/1.1 %s\r\nContent-Type: text/html\r\nContent-Length: %s\r\nConnection: close\r\n\r\n%s' \
    "$status" ${#body} "$body"
