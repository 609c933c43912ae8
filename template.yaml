AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Hinterland, timelines in which the whole country is heard.

Parameters:
  PublicRead:
    Type: String
    AllowedValues: ["false", "true"]
    Default: "false"
    Description: Let anyone read timelines and reports, which give the regions of named people.
  Memory:
    Type: Number
    Default: 3008
    AllowedValues: [3008, 6144]
    Description: MB for each function that reads a dump or runs a task. A new account may be capped at 3008.
  ParallelFiles:
    Type: Number
    Default: 2
    MinValue: 2
    MaxValue: 1000
    Description: How many dumps are parsed at once. A new account may be capped at 10 running functions in all.
  ParallelTasks:
    Type: Number
    Default: 2
    MinValue: 1
    MaxValue: 1000
    Description: How many tasks run at once, in all builds together.
  RequestsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: The API's throttle.
  LogDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 7, 14, 30, 90, 180, 365]
    Description: How long logs are kept.
  AlarmEmail:
    Type: String
    Default: none
    AllowedPattern: none|.+@.+
    Description: The address to tell when work has failed for good, or none.

Conditions:
  IsPublic: !Equals [!Ref PublicRead, "true"]
  HasEmail: !Not [!Equals [!Ref AlarmEmail, none]]

Globals:
  Function:
    Runtime: java25
    MemorySize: !Ref Memory
    Timeout: 900
    Layers: [!Ref Wrapper]
    Environment:
      Variables:
        AWS_LAMBDA_EXEC_WRAPPER: /opt/start-java
        UPLOADS_BUCKET: !Sub hinterland-uploads-${Suffix.Value}
        WORK_BUCKET: !Sub hinterland-work-${Suffix.Value}
        TABLE: !Ref Table
        INGEST_QUEUE: !Ref IngestQueue
        BUILD_QUEUE: !Ref BuildQueue
        SWEEP_QUEUE: !Ref SweepQueue
        STATE_MACHINE: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:hinterland-${Suffix.Value}
        PARALLEL_TASKS: !Ref ParallelTasks
        AWS_ENDPOINT_URL: !Ref AWS::NoValue # sam local sets only variables that are declared

Resources:
  # ---- Storage

  # A bucket depends on what it notifies, so those cannot refer to it and must be able to spell its name. A stack's
  # name may be too long or have capitals, and would clash with the buckets that a deleted stack left. Its id will do.
  Suffix:
    Type: AWS::SSM::Parameter
    Properties:
      Description: The end of the names of this Hinterland stack's buckets.
      Type: String
      Value: !Select [2, !Split [/, !Ref AWS::StackId]]

  UploadsBucket:
    Type: AWS::S3::Bucket
    DependsOn: NotificationsPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub hinterland-uploads-${Suffix.Value}
      BucketEncryption:
        ServerSideEncryptionConfiguration: [ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      LifecycleConfiguration:
        Rules: [{Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}]
      NotificationConfiguration:
        QueueConfigurations:
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt IngestQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}
          - Event: s3:ObjectRemoved:*
            Queue: !GetAtt IngestQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt LabelsQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: labels/}]}}
          - Event: s3:ObjectRemoved:*
            Queue: !GetAtt LabelsQueue.Arn
            Filter: {S3Key: {Rules: [{Name: prefix, Value: labels/}]}}

  UploadsPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref UploadsBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt UploadsBucket.Arn, !Sub "${UploadsBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  # CloudFormation cannot delete a bucket that holds objects, so this one stays too.
  WorkBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketName: !Sub hinterland-work-${Suffix.Value}
      BucketEncryption:
        ServerSideEncryptionConfiguration: [ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}]
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      LifecycleConfiguration:
        Rules: [{Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}]

  WorkPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref WorkBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt WorkBucket.Arn, !Sub "${WorkBucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}

  # ---- Queues. A message gets five receives, since a throttled one uses one up. DynamoTable.PATIENCE covers them.

  IngestQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  LabelsQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  BuildQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadLetterQueue.Arn, maxReceiveCount: 5}

  # A FIFO queue needs a FIFO one for its dead letters.
  SweepQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      DelaySeconds: 300 # lets readers leave the build that was live
      VisibilityTimeout: 960
      RedrivePolicy: {deadLetterTargetArn: !GetAtt DeadSweepQueue.Arn, maxReceiveCount: 5}

  DeadSweepQueue:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: true
      MessageRetentionPeriod: 1209600

  DeadLetterQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600

  NotificationsPolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref IngestQueue, !Ref LabelsQueue]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt IngestQueue.Arn
            Condition:
              ArnLike: {aws:SourceArn: !Sub "arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}"}
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}
          - Effect: Allow
            Principal: {Service: s3.amazonaws.com}
            Action: sqs:SendMessage
            Resource: !GetAtt LabelsQueue.Arn
            Condition:
              ArnLike: {aws:SourceArn: !Sub "arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}"}
              StringEquals: {aws:SourceAccount: !Ref AWS::AccountId}

  FailureAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Some of Hinterland's work has failed for good. The functions' logs have the cause.
      Metrics:
        - {Id: failures, Expression: "FILL(messages, 0) + FILL(sweeps, 0) + FILL(builds, 0)"}
        - Id: messages
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Maximum
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateNumberOfMessagesVisible
              Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetterQueue.QueueName}]
        - Id: sweeps
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Maximum
            Metric:
              Namespace: AWS/SQS
              MetricName: ApproximateNumberOfMessagesVisible
              Dimensions: [{Name: QueueName, Value: !GetAtt DeadSweepQueue.QueueName}]
        - Id: builds
          ReturnData: false
          MetricStat:
            Period: 300
            Stat: Sum
            Metric:
              Namespace: AWS/States
              MetricName: ExecutionsFailed
              Dimensions: [{Name: StateMachineArn, Value: !Ref StateMachine}]
      # FILL gives the newest period a 0 while its datapoint is on its way, so earlier periods must count too.
      EvaluationPeriods: 4
      DatapointsToAlarm: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # ---- API. `sam local start-api` finds it only if it comes before the functions.

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: ApiPermission
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub ${Timeline.Arn}:live # sam local cannot follow Timeline.Alias
      PayloadFormatVersion: "2.0"

  # The function knows its own paths, and answers any method but GET and HEAD with 405.
  Route:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: $default
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${Integration}

  SearchIntegration:
    Type: AWS::ApiGatewayV2::Integration
    DependsOn: SearchPermission
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt Search.Arn
      PayloadFormatVersion: "2.0"

  SearchRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /events/{event}/search
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${SearchIntegration}

  TopicsRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /events/{event}/topics
      AuthorizationType: !If [IsPublic, NONE, AWS_IAM]
      Target: !Sub integrations/${SearchIntegration}

  # A search holds a large function for a second or more, so its routes have low throttles of their own.
  Stage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [SearchRoute, TopicsRoute]
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: 50
      RouteSettings:
        ANY /events/{event}/search: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: 4}
        ANY /events/{event}/topics: {ThrottlingRateLimit: 2, ThrottlingBurstLimit: 4}

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Timeline.Alias
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  SearchPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Search
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  # ---- Functions. SAM gives each its own role, and adds what its logs need. ListBucket has no prefix condition, because
  # S3 tells a missing object from a forbidden one only to those who may list the bucket. The triggers are declared, since
  # for its own SAM adds a policy that covers every queue in the account. With the defaults they and the builds take at
  # most 9 of a new account's 10 functions, which leaves one for the API, or for some seconds for Follow.

  # Sets Java's heap and compilers. Being a layer, it also lets the same code be deployed from another bucket or prefix:
  # SAM then asks for a new version of Timeline, which Lambda grants only if something has changed, as the layer then has.
  Wrapper:
    Type: AWS::Serverless::LayerVersion
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      LayerName: hinterland-wrapper
      ContentUri: functions/wrapper
      CompatibleRuntimes: [java25]

  # It asks one query of the table, and ends there unless an event's settings name a source.
  Follow:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/follow
      Handler: hinterland.functions.follow.FollowHandler
      LoggingConfig: {LogGroup: !Ref FollowLog}
      MemorySize: 1769
      Timeout: 300 # no longer than its lease on an event
      Events:
        Often:
          Type: Schedule
          Properties:
            Schedule: rate(5 minutes)
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*.keys
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload, s3:DeleteObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*/followed/*
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:BatchWriteItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [builds/*]}}
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events, following]}}
            - Effect: Allow
              Action: [dynamodb:Query, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [following]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt BuildQueue.Arn

  Ingest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/ingest
      Handler: hinterland.functions.ingest.IngestHandler
      LoggingConfig: {LogGroup: !Ref IngestLog}
      EphemeralStorage: {Size: 10240} # Parquet files and workbooks are copied there
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
              Resource: !GetAtt IngestQueue.Arn
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/notices/*
            - Effect: Allow
              Action: s3:DeleteObject
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events, following]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt BuildQueue.Arn

  IngestTrigger:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Ingest
      EventSourceArn: !GetAtt IngestQueue.Arn
      FunctionResponseTypes: [ReportBatchItemFailures]
      BatchSize: 1
      ScalingConfig: {MaximumConcurrency: !Ref ParallelFiles}

  Plan:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/plan
      Handler: hinterland.functions.plan.PlanHandler
      LoggingConfig: {LogGroup: !Ref PlanLog}
      Environment:
        Variables:
          ROWS_PER_TASK: 2500000
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
              Resource: !GetAtt BuildQueue.Arn
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*/report.json
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/plan.json
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/awaited/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
            - Effect: Allow
              Action: [s3:PutObject, s3:DeleteObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/awaited/*
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events, following]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt IngestQueue.Arn
                - !GetAtt SweepQueue.Arn
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:hinterland-${Suffix.Value}

  PlanTrigger:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Plan
      EventSourceArn: !GetAtt BuildQueue.Arn
      FunctionResponseTypes: [ReportBatchItemFailures]
      BatchSize: 1000
      MaximumBatchingWindowInSeconds: 20 # so that files uploaded together make few builds
      ScalingConfig: {MaximumConcurrency: 2}

  StateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub hinterland-${Suffix.Value} # its own role must name it
      DefinitionUri: config/build.asl.json
      DefinitionSubstitutions:
        Partition: !Ref AWS::Partition
        ParallelTasks: !Ref ParallelTasks
        Geolocate: !GetAtt Geolocate.Arn
        Corpus: !GetAtt Corpus.Arn
        Train: !GetAtt Train.Arn
        Publish: !GetAtt Publish.Arn
        Fail: !GetAtt Fail.Arn
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt Geolocate.Arn
                - !GetAtt Corpus.Arn
                - !GetAtt Train.Arn
                - !GetAtt Publish.Arn
                - !GetAtt Fail.Arn
            # A Distributed Map runs each task as an execution of its own.
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:hinterland-${Suffix.Value}
            - Effect: Allow
              Action: [states:DescribeExecution, states:StopExecution]
              Resource: # as in AWS's example, and with the Map's label, which a child's ARN has
                - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:hinterland-${Suffix.Value}:*
                - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:hinterland-${Suffix.Value}/*

  # What every task of a build may do.
  TaskPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
          - Effect: Allow
            Action: [s3:GetObject, s3:PutObject, s3:AbortMultipartUpload]
            Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !GetAtt Table.Arn
            Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events, slots]}}
          - Effect: Allow
            Action: sqs:SendMessage
            Resource:
              - !GetAtt BuildQueue.Arn
              - !GetAtt SweepQueue.Arn

  Geolocate:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/geolocate
      Handler: hinterland.functions.geolocate.GeolocateHandler
      LoggingConfig: {LogGroup: !Ref GeolocateLog}
      EphemeralStorage: {Size: 10240} # a task's blocks, tables and spills
      Policies:
        - !Ref TaskPolicy
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/notices/*
            # It refreshes and purges blocks, and keeps as notices the ids that prove to be of erased accounts.
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload]
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*.parquet
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/notices/*.parquet

  Corpus:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/corpus
      Handler: hinterland.functions.corpus.CorpusHandler
      LoggingConfig: {LogGroup: !Ref CorpusLog}
      EphemeralStorage: {Size: 4096} # a partition's posts
      Policies:
        - !Ref TaskPolicy

  Train:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/train
      Handler: hinterland.functions.train.TrainHandler
      LoggingConfig: {LogGroup: !Ref TrainLog}
      EphemeralStorage: {Size: 1024} # the samples
      Policies:
        - !Ref TaskPolicy

  Publish:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/publish
      Handler: hinterland.functions.publish.PublishHandler
      LoggingConfig: {LogGroup: !Ref PublishLog}
      EphemeralStorage: {Size: 10240} # a task's blocks, tables and spills
      Policies:
        - !Ref TaskPolicy
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/selections/*
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:BatchWriteItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [builds/*]}}

  Fail:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/fail
      Handler: hinterland.functions.fail.FailHandler
      LoggingConfig: {LogGroup: !Ref FailLog}
      MemorySize: 1024
      Timeout: 60
      Events:
        Ended:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.states]
              detail-type: [Step Functions Execution Status Change]
              detail:
                status: [FAILED, TIMED_OUT, ABORTED]
                stateMachineArn:
                  - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:hinterland-${Suffix.Value}
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource:
                - !GetAtt BuildQueue.Arn
                - !GetAtt SweepQueue.Arn

  Sweep:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/sweep
      Handler: hinterland.functions.sweep.SweepHandler
      LoggingConfig: {LogGroup: !Ref SweepLog}
      MemorySize: 1024
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
              Resource: !GetAtt SweepQueue.Arn
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*/plan.json
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*/report.json
            - Effect: Allow
              Action: s3:DeleteObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/shards/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/notices/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/awaited/*
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: [dynamodb:BatchWriteItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [builds/*]}}

  SweepTrigger:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Sweep
      EventSourceArn: !GetAtt SweepQueue.Arn
      FunctionResponseTypes: [ReportBatchItemFailures]
      BatchSize: 10

  Interest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/interest
      Handler: hinterland.functions.interest.InterestHandler
      LoggingConfig: {LogGroup: !Ref InterestLog}
      EphemeralStorage: {Size: 2048} # Parquet files and workbooks are copied there
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
              Resource: !GetAtt LabelsQueue.Arn
            - Effect: Allow
              Action: s3:ListBucket
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/labels/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-uploads-${Suffix.Value}/uploads/*
                - !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: [s3:PutObject, s3:AbortMultipartUpload, s3:DeleteObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/models/*
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events]}}
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt BuildQueue.Arn

  InterestTrigger:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Interest
      EventSourceArn: !GetAtt LabelsQueue.Arn
      FunctionResponseTypes: [ReportBatchItemFailures]
      BatchSize: 100
      MaximumBatchingWindowInSeconds: 20
      ScalingConfig: {MaximumConcurrency: 2}

  Timeline:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/timeline
      Handler: hinterland.functions.timeline.TimelineHandler
      LoggingConfig: {LogGroup: !Ref TimelineLog}
      MemorySize: 1769 # one whole core
      Timeout: 29
      Environment:
        Variables:
          STALL_SECONDS: 3 # a call to AWS that is silent for so long is given up, in time to try again or to answer
      # AutoPublishAliasAllProperties would ask for a version on a change of tags too, which Lambda refuses.
      AutoPublishAlias: live
      SnapStart: {ApplyOn: PublishedVersions}
      Events:
        # Lambda drops the snapshot of a version that nobody calls for 14 days, and the next call then fails.
        Daily:
          Type: Schedule
          Properties:
            Schedule: rate(1 day)
            Input: '{"rawPath": "/events", "requestContext": {"http": {"method": "HEAD"}}}'
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !GetAtt Table.Arn
              Condition: {ForAllValues:StringLike: {dynamodb:LeadingKeys: [events, following]}}

  Search:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile, ContextPath: ., WorkingDirectory: .}
    Properties:
      CodeUri: functions/search
      Handler: hinterland.functions.search.SearchHandler
      LoggingConfig: {LogGroup: !Ref SearchLog}
      Timeout: 29
      EphemeralStorage: {Size: 4096} # one build's excerpt
      Environment:
        Variables:
          STALL_SECONDS: 3
      Events:
        # Lambda sets aside the code of a function that nobody calls for weeks, and calls fail until it is back.
        Daily:
          Type: Schedule
          Properties:
            Schedule: rate(1 day)
            Input: '{"rawPath": "/openapi.json", "requestContext": {"http": {"method": "HEAD"}}}'
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: dynamodb:BatchGetItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub arn:${AWS::Partition}:s3:::hinterland-work-${Suffix.Value}/builds/*

  # ---- Logs

  FollowLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  IngestLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  PlanLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  FailLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  GeolocateLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  CorpusLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  TrainLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  PublishLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  SweepLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  InterestLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  SearchLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}
  TimelineLog:
    Type: AWS::Logs::LogGroup
    Properties: {RetentionInDays: !Ref LogDays}

Outputs:
  Step1:
    Description: Add dumps to an event and wait for its build.
    Value: !Sub ./hinterland run dump.jsonl.gz --event my-event --country CL --stack ${AWS::StackName}
  Step2:
    Description: Open the page with your own credentials.
    Value: !Sub ./hinterland serve --stack ${AWS::StackName}
  Timelines:
    Description: The timeline route. Sign requests with SigV4, unless PublicRead is true.
    Value: !Sub ${Api.ApiEndpoint}/events/my-event/timeline
  UploadsBucket:
    Description: 'Or copy dumps, and an event.json such as {"country": "CL"}, to uploads/my-event/ in this bucket.'
    Value: !Ref UploadsBucket
  WorkBucket:
    Description: The functions' own bucket. Both buckets stay when the stack is deleted.
    Value: !Ref WorkBucket
  DeadLetterQueue:
    Description: Messages that failed five times.
    Value: !Ref DeadLetterQueue
  Table:
    Description: For --stack.
    Value: !Ref Table
  IngestQueue:
    Description: For --stack.
    Value: !Ref IngestQueue
  BuildQueue:
    Description: For --stack.
    Value: !Ref BuildQueue
  SweepQueue:
    Description: For --stack.
    Value: !Ref SweepQueue
  StateMachine:
    Description: It runs the builds.
    Value: !Ref StateMachine
