# See docs/agones.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: redoubt
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: UDP
          containerPort: 7350
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players:
          count: 0
          capacity: 256
      template:
        spec:
          # A Service named "redoubt" would otherwise set REDOUBT_PORT to a URL.
          enableServiceLinks: false
          terminationGracePeriodSeconds: 620
          containers:
            - name: server
              image: registry.example.com/redoubt:0.1.0 # Where you pushed it.
              env:
                - { name: REDOUBT_MODE, value: deathmatch }
                - { name: REDOUBT_MAX_PLAYERS, value: "256" }
                - { name: REDOUBT_NO_LAN, value: "true" }
                - { name: REDOUBT_LOG_FORMAT, value: json }
                - { name: REDOUBT_EXIT_WHEN_EMPTY, value: "60" }
                - { name: REDOUBT_STOP_GRACE, value: "600" }
              resources:
                requests: { cpu: 500m, memory: 128Mi }
                # No CPU limit: throttling would hold ticks back.
                limits: { memory: 256Mi }
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: data, mountPath: /data }
          volumes:
            - name: data
              emptyDir: {}
