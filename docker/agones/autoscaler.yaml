# Keeps room for 300 more players, on 2 to 100 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: redoubt
spec:
  fleetName: redoubt
  policy:
    type: Counter
    counter:
      key: players
      bufferSize: 300
      minCapacity: 512
      maxCapacity: 25600
