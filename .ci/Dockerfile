# From the repository's root: docker build -f .ci/Dockerfile -t quarterdeck .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /quarterdeck . && mkdir /data

FROM scratch
# Mail and PostgreSQL over TLS need the root certificates.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /quarterdeck /quarterdeck
COPY --from=build --chown=65534:65534 /data /data
USER 65534:65534
ENV QUARTERDECK_ADDR=0.0.0.0:8080 QUARTERDECK_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/quarterdeck"]
CMD ["serve"]
