#!/bin/sh
# Stands in for cloudflared or tailscale, by the name that it is called by. It takes only the flags that
# Parlor should give, prints what the real program does, and runs nginx as the service's TLS proxy.
# In $HOME it finds `address`, a certificate, and perhaps a `fault` to act out.
PATH=/usr/sbin:/usr/bin:/bin
cd "$HOME" || exit
name=${0##*/}
fault=$(cat fault 2>/dev/null)
for target; do :; done

case "$name $*" in
  'tailscale status --json --peers=false')
    [ "$fault" = no-funnel ] || funnel=', "funnel": null'
    echo '{"BackendState": "Running", "Self": {"CapMap": {"https": null'"$funnel"'}}}'
    exit
    ;;
  'tailscale funnel http://127.0.0.1:'*)
    [ "$fault" = denied ] && echo 'sending serve config: Access denied: serve config denied' >&2 && exit 1
    printf 'Available on the internet:\n\nhttps://%s/\n|-- proxy %s\n\n' "$(cat address)" "$target"
    visitor='$remote_addr'
    ;;
  'cloudflared tunnel --config /dev/null --no-autoupdate --protocol auto --url http://127.0.0.1:'*)
    exec >&2
    echo '2026-01-01T19:00:00Z INF Thank you for trying Cloudflare Tunnel (https://www.cloudflare.com/website-terms/)'
    [ "$fault" = offline ] && echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host' && exit 1
    echo '2026-01-01T19:00:01Z INF |  Your quick Tunnel has been created! Visit it at:  |'
    echo "2026-01-01T19:00:01Z INF |  https://$(cat address)                            |"
    visitor='$proxy_add_x_forwarded_for'
    ;;
  *) echo "Unknown arguments: $*" >&2 && exit 2 ;;
esac

echo $$ >>started
env >environment
[ "$fault" = no-sockets ] || sockets='proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;'
cat >nginx.conf <<END
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
  server {
    listen $(cat address) ssl;
    ssl_certificate fullchain.pem;
    ssl_certificate_key privkey.pem;
    location / {
      proxy_pass $target;
      proxy_http_version 1.1;
      proxy_buffering off;
      proxy_set_header Host \$http_host;
      proxy_set_header X-Forwarded-For $visitor;
      proxy_set_header X-Forwarded-Proto https;
      $sockets
    }
  }
}
END
exec nginx -e stderr -c nginx.conf -p "$HOME"
